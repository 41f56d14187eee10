"""The formats that hold rows and columns, and what their headings mean."""

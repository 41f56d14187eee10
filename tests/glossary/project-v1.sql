-- A dump of a project in format 1. Every later blendgen must read it: never edit it.
PRAGMA application_id = 1651273316;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT, label TEXT NOT NULL, time TEXT NOT NULL
);
INSERT INTO "changes" VALUES(1,'add Eyenemy','2027-01-01T05:40:32Z');
INSERT INTO "changes" VALUES(2,'edit Eyenemy','2027-01-01T05:40:32Z');
CREATE TABLE clock (revision INTEGER NOT NULL);
INSERT INTO "clock" VALUES(2);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,
    name TEXT NOT NULL, id TEXT, about TEXT, family TEXT, parts TEXT,
    pinned TEXT, banned TEXT, shortlist TEXT, rejected TEXT, note TEXT,
    french TEXT, gender TEXT, plural TEXT, elides INTEGER, origin TEXT,
    former TEXT, found TEXT, imported TEXT
);
INSERT INTO "entries" VALUES(1,2,'Eyenemy','eye','It stares.','eyes','["eye", "enemy"]','["œil"]','["vue"]','["Zyeuteur"]','["Vuennemi"]','Ask.','Œilnnemi','m','Œilnnemis',1,'found','["Mirador"]','[{"french": "Œilnnemi", "count": 2, "examples": [["An Eyenemy!", "Un Œilnnemi !"]]}]','{"about": "It stares."}');
CREATE TABLE previous (
    change INTEGER NOT NULL, entry INTEGER NOT NULL, state TEXT, PRIMARY KEY (change, entry)
);
INSERT INTO "previous" VALUES(1,1,NULL);
INSERT INTO "previous" VALUES(2,1,'["Eyenemy", 1, 1, "", "", "", "[]", "[]", "[]", "[]", "[]", "", "", "", "", null, "", "[]", "[]", "{}"]');
CREATE INDEX previous_by_entry ON previous (entry, change);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('changes',2);
INSERT INTO "sqlite_sequence" VALUES('entries',1);
COMMIT;

-- A project with every kind of change, as blendgen 0.1.0 wrote it (format 1). Never edit it.
PRAGMA application_id = 1651273316;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE changes (
    number INTEGER PRIMARY KEY AUTOINCREMENT, label TEXT NOT NULL, time TEXT NOT NULL
);
INSERT INTO "changes" VALUES(1,'import (3 added, 0 updated)','2027-01-02T05:37:52Z');
INSERT INTO "changes" VALUES(2,'edit pinned, banned, shortlist, rejected, note of Rockitten','2027-01-02T05:37:52Z');
INSERT INTO "changes" VALUES(3,'approve Chaillou for Rockitten','2027-01-02T05:37:52Z');
INSERT INTO "changes" VALUES(4,'approve Matonnerre for Rockitten','2027-01-02T05:37:52Z');
INSERT INTO "changes" VALUES(5,'find names','2027-01-02T05:37:52Z');
INSERT INTO "changes" VALUES(6,'reopen Wimpod','2027-01-02T05:37:52Z');
INSERT INTO "changes" VALUES(7,'add Mobster','2027-01-02T05:37:52Z');
INSERT INTO "changes" VALUES(8,'approve Homafieux for Mobster','2027-01-02T05:37:52Z');
INSERT INTO "changes" VALUES(9,'remove Mobster','2027-01-02T05:37:52Z');
CREATE TABLE clock (revision INTEGER NOT NULL);
INSERT INTO "clock" VALUES(9);
CREATE TABLE entries (
    number INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL,
    name TEXT NOT NULL, id TEXT, about TEXT, family TEXT, parts TEXT,
    pinned TEXT, banned TEXT, shortlist TEXT, rejected TEXT, note TEXT,
    french TEXT, gender TEXT, plural TEXT, elides INTEGER, origin TEXT,
    former TEXT, found TEXT, imported TEXT
);
INSERT INTO "entries" VALUES(1,4,'Rockitten','rk','A kitten of thunder.','cats','[]','["matou"]','["roc"]','["Chaillou", "Matonnerre"]','["Rochat"]','L’avis du client : "oui"
[1, 2]','Matonnerre','f','Matonnerres',0,'coined','["Chaillou"]','[]','{"about": "A kitten of thunder.", "family": "cats"}');
INSERT INTO "entries" VALUES(2,5,'Rockat','rc','A cat made of stone.','cats','["rock", "cat"]','[]','[]','[]','[]','','','','',NULL,'','[]','[{"french": "Œilroc", "count": 2, "examples": [["A Rockat!", "Un Œilroc !"]]}]','{"about": "A cat made of stone.", "family": "cats", "parts": "rock + cat"}');
INSERT INTO "entries" VALUES(3,6,'Wimpod','wp','A coward.','','[]','[]','[]','[]','[]','','','','',NULL,'','["Sovkipou"]','[]','{"about": "A coward.", "french": "Sovkipou"}');
CREATE TABLE previous (
    change INTEGER NOT NULL, entry INTEGER NOT NULL, state TEXT, PRIMARY KEY (change, entry)
);
INSERT INTO "previous" VALUES(1,1,NULL);
INSERT INTO "previous" VALUES(1,2,NULL);
INSERT INTO "previous" VALUES(1,3,NULL);
INSERT INTO "previous" VALUES(2,1,'["Rockitten", 1, 1, "rk", "A kitten of thunder.", "cats", "[]", "[]", "[]", "[]", "[]", "", "", "", "", null, "", "[]", "[]", "{\"about\": \"A kitten of thunder.\", \"family\": \"cats\"}"]');
INSERT INTO "previous" VALUES(3,1,'["Rockitten", 1, 2, "rk", "A kitten of thunder.", "cats", "[]", "[\"matou\"]", "[\"roc\"]", "[\"Chaillou\", \"Matonnerre\"]", "[\"Rochat\"]", "L’avis du client : \"oui\"\n[1, 2]", "", "", "", null, "", "[]", "[]", "{\"about\": \"A kitten of thunder.\", \"family\": \"cats\"}"]');
INSERT INTO "previous" VALUES(4,1,'["Rockitten", 1, 3, "rk", "A kitten of thunder.", "cats", "[]", "[\"matou\"]", "[\"roc\"]", "[\"Chaillou\", \"Matonnerre\"]", "[\"Rochat\"]", "L’avis du client : \"oui\"\n[1, 2]", "Chaillou", "m", "Chaillous", 0, "coined", "[]", "[]", "{\"about\": \"A kitten of thunder.\", \"family\": \"cats\"}"]');
INSERT INTO "previous" VALUES(5,2,'["Rockat", 2, 1, "rc", "A cat made of stone.", "cats", "[\"rock\", \"cat\"]", "[]", "[]", "[]", "[]", "", "", "", "", null, "", "[]", "[]", "{\"about\": \"A cat made of stone.\", \"family\": \"cats\", \"parts\": \"rock + cat\"}"]');
INSERT INTO "previous" VALUES(6,3,'["Wimpod", 3, 1, "wp", "A coward.", "", "[]", "[]", "[]", "[]", "[]", "", "Sovkipou", "", "", null, "imported", "[]", "[]", "{\"about\": \"A coward.\", \"french\": \"Sovkipou\"}"]');
INSERT INTO "previous" VALUES(7,4,NULL);
INSERT INTO "previous" VALUES(8,4,'["Mobster", 4, 7, "", "A lobster of the mafia.", "", "[]", "[]", "[]", "[]", "[]", "", "", "", "", null, "", "[]", "[]", "{}"]');
INSERT INTO "previous" VALUES(9,4,'["Mobster", 4, 8, "", "A lobster of the mafia.", "", "[]", "[]", "[]", "[]", "[]", "", "Homafieux", "m", "Homafieux", 1, "coined", "[]", "[]", "{}"]');
CREATE INDEX previous_by_entry ON previous (entry, change);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('changes',9);
INSERT INTO "sqlite_sequence" VALUES('entries',4);
COMMIT;

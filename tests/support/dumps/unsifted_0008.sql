BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE games (
	id INTEGER NOT NULL, 
	uuid VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	options VARCHAR NOT NULL, 
	scoring VARCHAR NOT NULL, 
	deal VARCHAR NOT NULL, 
	pack VARCHAR NOT NULL, 
	practice BOOLEAN NOT NULL, 
	daily BOOLEAN NOT NULL, 
	status VARCHAR NOT NULL, 
	open BOOLEAN NOT NULL, 
	step INTEGER NOT NULL, 
	dead_ends VARCHAR NOT NULL, 
	move_count INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	aids VARCHAR NOT NULL, 
	clean BOOLEAN NOT NULL, 
	started_at DOUBLE NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	played_at DOUBLE NOT NULL, 
	ended_at DOUBLE, 
	started_on VARCHAR NOT NULL, 
	ended_on VARCHAR, 
	version INTEGER NOT NULL, grade VARCHAR, verdict VARCHAR, start VARCHAR, late BOOLEAN DEFAULT '0' NOT NULL, spare BOOLEAN DEFAULT '0' NOT NULL, undone VARCHAR DEFAULT '' NOT NULL, zone INTEGER, sittings VARCHAR, 
	PRIMARY KEY (id), 
	UNIQUE (uuid)
);
INSERT INTO "games" VALUES(1,'cbaa4bd8-18fe-435b-8242-bf065a9f2348','dnieper','{"draw":3,"passes":null,"runs":"any","take_back":false}','standard','12345','QC TS QD 7H 6C QH 4S 4D 9C 4C 2S JC AS 3D 9H 5C 2H 8S TD 6H 3H 5D 5H AD 2C TH KH KS 3C AC TC JH 8C AH JS 9S 8H 7C 6D 6S 8D JD KC KD 4H 9D 7S 3S 2D 5S 7D QS',0,0,'abandoned',0,13,'',13,25,0.046,'',1,1.79889958319492793083e+09,1.79889958399279308319e+09,1.79889958399279308319e+09,1.79889958399279308319e+09,'2027-01-02','2027-01-02',14,NULL,'winnable',NULL,0,0,'',0,NULL);
CREATE TABLE moves (
	game_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	move VARCHAR, 
	automatic BOOLEAN NOT NULL, 
	seconds DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES(1,1,'5-f',0,0.0);
INSERT INTO "moves" VALUES(1,2,'d',0,0.001);
INSERT INTO "moves" VALUES(1,3,'d',0,0.012);
INSERT INTO "moves" VALUES(1,4,'d',0,0.015);
INSERT INTO "moves" VALUES(1,5,'d',0,0.021);
INSERT INTO "moves" VALUES(1,6,'d',0,0.027);
INSERT INTO "moves" VALUES(1,7,'d',0,0.03);
INSERT INTO "moves" VALUES(1,8,'d',0,0.031);
INSERT INTO "moves" VALUES(1,9,'d',0,0.032);
INSERT INTO "moves" VALUES(1,10,'d',0,0.035);
INSERT INTO "moves" VALUES(1,11,'d',0,0.037);
INSERT INTO "moves" VALUES(1,12,'d',0,0.04);
INSERT INTO "moves" VALUES(1,13,'w-f',0,0.042);
CREATE TABLE puzzles (
	id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	options VARCHAR NOT NULL, 
	position VARCHAR NOT NULL, 
	played VARCHAR NOT NULL, 
	better VARCHAR NOT NULL, 
	kind VARCHAR, 
	source VARCHAR, 
	made_on VARCHAR NOT NULL, 
	due_on VARCHAR, 
	wait INTEGER NOT NULL, 
	tried_at DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE ("key")
);
CREATE TABLE reviews (
	game_id INTEGER NOT NULL, 
	changed_at DOUBLE, 
	shortest INTEGER, 
	coach_won BOOLEAN, 
	lesson VARCHAR, mistakes VARCHAR, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES(1,1.79889958399279308319e+09,105,1,'{"edition":4,"review":{"deal":"winnable","last_winnable":12,"win":"d d d d d d w-2 w-5 d d d w-f d d w-5 7-5 4-7 5-4x4 d d d w-f 5-f 5-3 5-1 2-5x2 d d d d w-2 d d w-5 w-3 d d d d d w-5 4-5x5 7-4x2 7-2 w-f 4-f w-f d w-2 d d w-7 d d d d w-2 d d w-3 d d d w-2 d d d d w-3 7-3x2 7-1 3-1x7 3-4 6-3 6-2 6-f 6-f 4-f 4-f 4-f 6-f 1-f 1-f 3-f 3-f 2-f 2-f 4-f 5-f 2-f w-f d d w-1 w-f 7-f 1-f 5-f 1-f 5-f 1-f 5-f 1-f 1-f 5-f 5-f 2-f 6-f 1-f 1-f 7-f w-f 2-f 5-f 2-f 5-f 1-f 1-f w-f w-f w-f 2-f 5-f","first_lost":13,"blame":"mistake"},"hung_on":null,"chances":[0.33,0.3,0.27,0.27,0.25,0.25,0.19,0.14,0.13,0.34,0.34,0.34,0.34,0.0],"blind_chances":[0.33,0.3,0.27,0.25,0.25,0.25,0.19,0.14,0.13,0.34,0.34,0.34,0.0],"moments":[[12,{"better":"d d d d d d w-2","cost":0.34,"cause":{"kind":"regrouped","harm":"stuck","cards":["6S","5H"],"line":"d d d d d d w-2 w-5 d d d d d w-5 6-5","unseen":[],"instead":"","could_wait":true,"helps":false}}]],"weighed":[12]}',NULL);
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('game','"dnieper"');
CREATE TABLE streaks (
	id INTEGER NOT NULL, 
	scope VARCHAR NOT NULL, 
	length INTEGER NOT NULL, 
	first_at DOUBLE NOT NULL, 
	last_at DOUBLE NOT NULL, 
	first_on VARCHAR NOT NULL, 
	last_on VARCHAR NOT NULL, 
	open BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX games_by_deal ON games (deal, game, options);
CREATE INDEX games_open ON games (played_at) WHERE open = 1;
CREATE INDEX games_daily ON games (deal) WHERE daily = 1;
CREATE INDEX streaks_by_end ON streaks (scope, last_at);
CREATE INDEX games_unsolved ON games (ended_at) WHERE verdict IS NULL;
CREATE INDEX games_by_end ON games (ended_at, game, status, practice, options, grade, ended_on, started_on);
CREATE INDEX games_by_result ON games (practice, game, options, status, scoring, clean, grade, verdict, ended_at, seconds, move_count, score);
CREATE INDEX puzzles_due ON puzzles (due_on);
COMMIT;

BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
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
INSERT INTO "games" VALUES(1,'4b29240d-01ac-4812-b941-7e162a7e6547','dnieper','{"draw":3,"passes":null,"runs":"any","take_back":false}','standard','100000000000000000000','AC 2H 4H 9H QH 8H JH KH TD 9C QC 7H 4S JS QS 7C 5C KS 9S AS JC 8D 5D 7D KD AH 3D 9D 4C AD JD 3H 3S 7S 3C 5S 2C TC 2D 2S TH 6D 6S 6C 5H KC 8S 6H QD TS 4D 8C',0,0,'abandoned',0,1,'',1,0,0.0,'',1,1.79876094766199803352e+09,1.79876094766959190369e+09,1.79876094766959190369e+09,1.79876094766959190369e+09,'2026-12-31','2026-12-31',2,NULL,NULL,NULL,0,0,'',NULL,NULL);
INSERT INTO "games" VALUES(2,'2c46fefd-8835-4191-a64b-8f6fd577e783','dnieper','{"draw":3,"passes":null,"runs":"any","take_back":false}','standard','10','5S 5H 6H 6S 5D 4D 2H JH KD 2S QD 2D AS 9C 3S JD JC 9H 6C 7C 7S QH 8H 3C TS 7H TC QC KC 4H 9S KS 9D TD AH QS 3D 4C JS 2C KH AD 8S 7D AC 5C 4S 8C 8D 6D TH 3H',0,0,'lost',0,8,'8',8,0,0.0,'',1,1798760947.68992,1.7987609477203309536e+09,1.7987609477203309536e+09,1.7987609477203309536e+09,'2026-12-31','2026-12-31',10,NULL,'unwinnable',NULL,0,0,'',NULL,NULL);
INSERT INTO "games" VALUES(3,'7de58c50-11f1-40e4-b519-ac4a48c09ec7','dnipro','{}','standard','12','7D 5H 9C QC 6H KH 6D AD 4D 3S 2C JH KS 2H TD 7S QD QS 3D QH 3H 2D 8H AS 8D JS KC 5C 5D 4C 7H 9H 9S JD KD TH 3C 2S 7C 4H 9D 8S AH 6C TS 5S AC TC 8C JC 6S 4S',0,0,'won',0,62,'',62,52,0.0,'',1,1.79876094773390102386e+09,1.79876094819166088104e+09,1.79876094819166088104e+09,1.79876094819166088104e+09,'2026-12-31','2026-12-31',60,NULL,'winnable',NULL,0,0,'',NULL,NULL);
INSERT INTO "games" VALUES(4,'bec17654-a375-4f86-aa44-8140cc43af91','dnieper','{"draw":3,"passes":null,"runs":"any","take_back":false}','standard','1','JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD QC KH 3H 2S KS 9D QD JS AS AH 3C 4C 5C TS QH 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H',0,0,'playing',1,5,'',2,15,0.0,'restart undo',0,1.79876094820998811722e+09,1.79876094823378801346e+09,1.79876094823378801346e+09,NULL,'2026-12-31',NULL,7,NULL,NULL,NULL,0,0,'0badf00d',120,'[[3, 1798760948.0]]');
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
INSERT INTO "moves" VALUES(1,1,'d',0,0.0);
INSERT INTO "moves" VALUES(2,1,'d',0,0.0);
INSERT INTO "moves" VALUES(2,2,'d',0,0.0);
INSERT INTO "moves" VALUES(2,3,'d',0,0.0);
INSERT INTO "moves" VALUES(2,4,'d',0,0.0);
INSERT INTO "moves" VALUES(2,5,'d',0,0.0);
INSERT INTO "moves" VALUES(2,6,'d',0,0.0);
INSERT INTO "moves" VALUES(2,7,'d',0,0.0);
INSERT INTO "moves" VALUES(2,8,'d',0,0.0);
INSERT INTO "moves" VALUES(3,1,'d',0,0.0);
INSERT INTO "moves" VALUES(3,2,'2-4x2',0,0.0);
INSERT INTO "moves" VALUES(3,3,'d',0,0.0);
INSERT INTO "moves" VALUES(3,4,'4-6x5',0,0.0);
INSERT INTO "moves" VALUES(3,5,'5-4x3',0,0.0);
INSERT INTO "moves" VALUES(3,6,'2-7x2',0,0.0);
INSERT INTO "moves" VALUES(3,7,'5-2',0,0.0);
INSERT INTO "moves" VALUES(3,8,'1-2x3',0,0.0);
INSERT INTO "moves" VALUES(3,9,'6-2x4',0,0.0);
INSERT INTO "moves" VALUES(3,10,'d',0,0.0);
INSERT INTO "moves" VALUES(3,11,'4-3x3',0,0.0);
INSERT INTO "moves" VALUES(3,12,'6-5x5',0,0.0);
INSERT INTO "moves" VALUES(3,13,'5-6x7',0,0.0);
INSERT INTO "moves" VALUES(3,14,'3-4x4',0,0.0);
INSERT INTO "moves" VALUES(3,15,'2-7x2',0,0.0);
INSERT INTO "moves" VALUES(3,16,'7-2x4',0,0.0);
INSERT INTO "moves" VALUES(3,17,'7-2x4',0,0.0);
INSERT INTO "moves" VALUES(3,18,'d',0,0.0);
INSERT INTO "moves" VALUES(3,19,'3-4',0,0.0);
INSERT INTO "moves" VALUES(3,20,'6-1',0,0.0);
INSERT INTO "moves" VALUES(3,21,'4-2x2',0,0.0);
INSERT INTO "moves" VALUES(3,22,'7-4',0,0.0);
INSERT INTO "moves" VALUES(3,23,'7-4',0,0.0);
INSERT INTO "moves" VALUES(3,24,'2-7x16',0,0.0);
INSERT INTO "moves" VALUES(3,25,'1-4x3',0,0.0);
INSERT INTO "moves" VALUES(3,26,'6-1x2',0,0.0);
INSERT INTO "moves" VALUES(3,27,'1-6x3',0,0.0);
INSERT INTO "moves" VALUES(3,28,'1-2',0,0.0);
INSERT INTO "moves" VALUES(3,29,'7-1x17',0,0.0);
INSERT INTO "moves" VALUES(3,30,'1-6x18',0,0.0);
INSERT INTO "moves" VALUES(3,31,'6-1x26',0,0.0);
INSERT INTO "moves" VALUES(3,32,'4-6x10',0,0.0);
INSERT INTO "moves" VALUES(3,33,'1-4x24',0,0.0);
INSERT INTO "moves" VALUES(3,34,'4-1x15',0,0.0);
INSERT INTO "moves" VALUES(3,35,'2-4x4',0,0.0);
INSERT INTO "moves" VALUES(3,36,'2-5',0,0.0);
INSERT INTO "moves" VALUES(3,37,'6-5x6',0,0.0);
INSERT INTO "moves" VALUES(3,38,'1-6x5',0,0.0);
INSERT INTO "moves" VALUES(3,39,'4-2x14',0,0.0);
INSERT INTO "moves" VALUES(3,40,'5-4x2',0,0.0);
INSERT INTO "moves" VALUES(3,41,'3-7x3',0,0.0);
INSERT INTO "moves" VALUES(3,42,'3-1',0,0.0);
INSERT INTO "moves" VALUES(3,43,'3-6',0,0.0);
INSERT INTO "moves" VALUES(3,44,'3-4',0,0.0);
INSERT INTO "moves" VALUES(3,45,'7-6',0,0.0);
INSERT INTO "moves" VALUES(3,46,'7-6x2',0,0.0);
INSERT INTO "moves" VALUES(3,47,'5-6x6',0,0.0);
INSERT INTO "moves" VALUES(3,48,'1-4x6',0,0.0);
INSERT INTO "moves" VALUES(3,49,'2-1x14',0,0.0);
INSERT INTO "moves" VALUES(3,50,'6-2x20',0,0.0);
INSERT INTO "moves" VALUES(3,51,'1-6x21',0,0.0);
INSERT INTO "moves" VALUES(3,52,'6-4x11',0,0.0);
INSERT INTO "moves" VALUES(3,53,'4-f',0,0.0);
INSERT INTO "moves" VALUES(3,54,'4-6x8',0,0.0);
INSERT INTO "moves" VALUES(3,55,'6-2x19',0,0.0);
INSERT INTO "moves" VALUES(3,56,'2-1x9',0,0.0);
INSERT INTO "moves" VALUES(3,57,'2-1x4',0,0.0);
INSERT INTO "moves" VALUES(3,58,'1-f',0,0.0);
INSERT INTO "moves" VALUES(3,59,'2-1x6',0,0.0);
INSERT INTO "moves" VALUES(3,60,'2-1x7',0,0.0);
INSERT INTO "moves" VALUES(3,61,'1-f',1,0.0);
INSERT INTO "moves" VALUES(3,62,'2-f',1,0.0);
INSERT INTO "moves" VALUES(4,1,'d',0,0.0);
INSERT INTO "moves" VALUES(4,2,'d',0,0.0);
INSERT INTO "moves" VALUES(4,3,NULL,0,0.0);
INSERT INTO "moves" VALUES(4,4,'d',0,0.0);
INSERT INTO "moves" VALUES(4,5,'7-f',0,0.0);
INSERT INTO "moves" VALUES(4,6,'6-f',0,0.0);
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
INSERT INTO "puzzles" VALUES(1,'4ee55fdf161747697b434dd18e6865d2','dnieper','{"draw":3,"passes":null,"runs":"any","take_back":false}','{"tableau":[["QH"],["<??>","TS"],["<??>","<??>","5C"],["<??>","<??>","<??>","4C"],["<??>","<??>","<??>","<??>","3C"],["<??>","<??>","<??>","<??>","<??>","AH"],["<??>","<??>","<??>","<??>","<??>","<??>","AS"]],"stock":["??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??"],"waste":[],"foundations":{"fC":0,"fD":0,"fH":0,"fS":0},"pass":1}','d','7-f',NULL,NULL,'2020-01-01','2020-01-02',1,1.79878513121971702576e+09);
INSERT INTO "puzzles" VALUES(2,'89a3c68dea0dbdb73e9b6999f381468e','dnieper','{"draw":3,"passes":null,"runs":"any","take_back":false}','{"tableau":[["QH"],["<??>","TS"],["<??>","<??>","5C"],["<??>","<??>","<??>","4C"],["<??>","<??>","<??>","<??>","3C"],["<??>","<??>","<??>","<??>","<??>","AH"],["<??>","<??>","<??>","<??>","<??>","<??>","AS"]],"stock":["??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??","??"],"waste":[],"foundations":{"fC":0,"fD":0,"fH":0,"fS":0},"pass":1}','6-f','7-f','too soon','bec17654-a375-4f86-aa44-8140cc43af91','2027-01-01',NULL,0,1.7987851312273170948e+09);
CREATE TABLE reviews (
	game_id INTEGER NOT NULL, 
	changed_at DOUBLE, 
	shortest INTEGER, 
	coach_won BOOLEAN, 
	lesson VARCHAR, mistakes VARCHAR, 
	PRIMARY KEY (game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES(2,1.7987609477203309536e+09,NULL,0,'{"edition":1,"review":{"deal":"unwinnable","last_winnable":null,"win":"","first_lost":0,"blame":null},"hung_on":null,"chances":[0.324,0.276,0.28,0.21,0.223,0.212,0.15,0.073,0.0],"blind_chances":[0.324,0.276,0.28,0.21,0.223,0.212,0.15,0.073],"moments":[],"weighed":[]}','[]');
CREATE TABLE settings (
	name VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('game','"dnieper"');
INSERT INTO "settings" VALUES('theme','"claret"');
INSERT INTO "settings" VALUES('deals','"random"');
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
INSERT INTO "streaks" VALUES(1,'',1,1.79876094819166088104e+09,1.79876094819166088104e+09,'2026-12-31','2026-12-31',1);
INSERT INTO "streaks" VALUES(2,'dnipro',1,1.79876094819166088104e+09,1.79876094819166088104e+09,'2026-12-31','2026-12-31',1);
CREATE INDEX games_by_deal ON games (deal, game, options);
CREATE INDEX games_open ON games (played_at) WHERE open = 1;
CREATE INDEX games_daily ON games (deal) WHERE daily = 1;
CREATE INDEX streaks_by_end ON streaks (scope, last_at);
CREATE INDEX games_unsolved ON games (ended_at) WHERE verdict IS NULL;
CREATE INDEX games_by_end ON games (ended_at, game, status, practice, options, grade, ended_on, started_on);
CREATE INDEX games_by_result ON games (practice, game, options, status, scoring, clean, grade, verdict, ended_at, seconds, move_count, score);
CREATE INDEX puzzles_due ON puzzles (due_on);
COMMIT;

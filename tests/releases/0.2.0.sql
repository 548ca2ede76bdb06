BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE backfills (
	repository_id INTEGER NOT NULL, 
	stage TEXT NOT NULL, 
	cursor JSON NOT NULL, 
	comments_read INTEGER NOT NULL, 
	issues_read INTEGER NOT NULL, 
	issues_expected INTEGER NOT NULL, 
	started_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	CONSTRAINT pk_backfills PRIMARY KEY (repository_id), 
	CONSTRAINT fk_backfills_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "backfills" VALUES(5000000001,'comments','{"page": 2}',9,0,9,'2026-12-30 11:04:41.532876',NULL);
CREATE TABLE ci_failures (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	repository_id INTEGER NOT NULL, 
	excerpt TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	breaks JSON NOT NULL, 
	seen_at DATETIME NOT NULL, 
	CONSTRAINT fk_ci_failures_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "ci_failures" VALUES(1,5000000001,'/home/runner/work/widget/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
##[error]Process completed with exit code 2.','commit','[{"failure_id": 1, "branch": "main", "cause": "commit", "green": {"pushed_at": "2026-12-30T11:04:37Z", "first_run": 5000000200, "ended_at": "2026-12-30T11:04:37Z", "job_id": 5000000202, "run_id": 5000000200, "job": "build", "sha": "cba49fa47626ecfbe9512513d9a1b29e6f85293a"}, "red": {"pushed_at": "2026-12-30T11:04:37Z", "first_run": 5000000239, "ended_at": "2026-12-30T11:04:37Z", "job_id": 5000000241, "run_id": 5000000239, "job": "build", "sha": "d63b37cb4033671f24918c4b20ae7dbd88cb40d3"}, "last_red": {"pushed_at": "2026-12-30T11:04:37Z", "first_run": 5000000239, "ended_at": "2026-12-30T11:04:37Z", "job_id": 5000000241, "run_id": 5000000239, "job": "build", "sha": "d63b37cb4033671f24918c4b20ae7dbd88cb40d3"}, "fixed": null, "run_ids": [5000000200, 5000000239], "broken_in": {"changes": [{"sha": "d63b37cb4033671f24918c4b20ae7dbd88cb40d3", "pull": 8}], "likely": false, "why": ["", ""]}, "fixed_in": {"changes": [], "likely": false, "why": ["", ""]}, "fixed_only_ci": false, "is_not_in_code": false, "changed_at": "2026-12-30T11:04:37Z", "last_release": "v1.0", "fix_release": null}]','2026-12-30 11:04:38.255902');
CREATE TABLE ci_hits (
	issue_id INTEGER NOT NULL, 
	failure_id INTEGER NOT NULL, 
	branch TEXT NOT NULL, 
	red TEXT NOT NULL, 
	is_pull BOOLEAN NOT NULL, 
	is_duplicate BOOLEAN NOT NULL, 
	CONSTRAINT pk_ci_hits PRIMARY KEY (issue_id, failure_id), 
	CONSTRAINT fk_ci_hits_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE, 
	CONSTRAINT fk_ci_hits_failure_id FOREIGN KEY(failure_id) REFERENCES ci_failures (id) ON DELETE CASCADE
);
INSERT INTO "ci_hits" VALUES(8,1,'main','d63b37cb4033671f24918c4b20ae7dbd88cb40d3',0,1);
CREATE TABLE ci_logs (
	job_id INTEGER NOT NULL, 
	repository_id INTEGER NOT NULL, 
	excerpts JSON NOT NULL, 
	read_at DATETIME NOT NULL, 
	CONSTRAINT pk_ci_logs PRIMARY KEY (job_id), 
	CONSTRAINT fk_ci_logs_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "ci_logs" VALUES(5000000241,5000000001,'["/home/runner/work/widget/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2\n##[error]Process completed with exit code 2."]','2026-12-30 11:04:38.238390');
CREATE TABLE ci_runs (
	id INTEGER NOT NULL, 
	repository_id INTEGER NOT NULL, 
	branch TEXT NOT NULL, 
	run JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	pending BOOLEAN NOT NULL, 
	pull INTEGER, 
	CONSTRAINT pk_ci_runs PRIMARY KEY (id), 
	CONSTRAINT fk_ci_runs_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "ci_runs" VALUES(5000000200,5000000001,'main','{"id": 5000000200, "workflow_id": 5000000201, "event": "push", "branch": "main", "sha": "cba49fa47626ecfbe9512513d9a1b29e6f85293a", "created_at": "2026-12-30T11:04:37Z", "attempt": 1, "conclusion": "success", "head_repository_id": 5000000001, "head_owner": "acme", "jobs": [{"id": 5000000202, "name": "build", "outcome": "passed", "ended_at": "2026-12-30T11:04:37Z", "failed_step": "", "passed_steps": [], "skipped_steps": [], "failures": []}]}','2026-12-30 11:04:37.000000',0,NULL);
INSERT INTO "ci_runs" VALUES(5000000239,5000000001,'main','{"id": 5000000239, "workflow_id": 5000000201, "event": "push", "branch": "main", "sha": "d63b37cb4033671f24918c4b20ae7dbd88cb40d3", "created_at": "2026-12-30T11:04:37Z", "attempt": 1, "conclusion": "failure", "head_repository_id": 5000000001, "head_owner": "acme", "jobs": [{"id": 5000000241, "name": "build", "outcome": "failed", "ended_at": "2026-12-30T11:04:37Z", "failed_step": "Build", "passed_steps": ["Check out"], "skipped_steps": [], "failures": [1]}]}','2026-12-30 11:04:37.000000',0,NULL);
CREATE TABLE claims (
	issue_id INTEGER NOT NULL, 
	signature_id TEXT NOT NULL, 
	withdrawn BOOLEAN NOT NULL, 
	flagged BOOLEAN NOT NULL, 
	excerpt TEXT NOT NULL, 
	who TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_claims PRIMARY KEY (issue_id, signature_id), 
	CONSTRAINT fk_claims_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES(1,'widget-spin',0,0,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','maintainer','2026-12-30 11:04:33.363037');
INSERT INTO "claims" VALUES(4,'widget-roll',1,1,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','maintainer','2026-12-30 11:04:35.601389');
CREATE TABLE command_runs (
	comment_id INTEGER NOT NULL, 
	issue_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	who TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	reaction TEXT NOT NULL, 
	reply TEXT NOT NULL, 
	reply_purpose TEXT NOT NULL, 
	shown JSON NOT NULL, reply_said JSON, 
	CONSTRAINT pk_command_runs PRIMARY KEY (comment_id), 
	CONSTRAINT fk_command_runs_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE
);
INSERT INTO "command_runs" VALUES(5000000013,1,'learn','maintainer','2026-12-30 11:04:33.398968','','','','{}',NULL);
INSERT INTO "command_runs" VALUES(5000000117,4,'not','maintainer','2026-12-30 11:04:35.615470','','','','{}',NULL);
INSERT INTO "command_runs" VALUES(5000000156,5,'mute','maintainer','2026-12-30 11:04:36.424288','','','','{}',NULL);
CREATE TABLE deliveries (
	id INTEGER NOT NULL, 
	guid TEXT NOT NULL, 
	repository_id INTEGER, 
	job_id INTEGER, 
	event TEXT NOT NULL, 
	action TEXT NOT NULL, 
	sender TEXT NOT NULL, 
	facts JSON NOT NULL, 
	received_at DATETIME NOT NULL, 
	done_at DATETIME, 
	outcome TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	CONSTRAINT pk_deliveries PRIMARY KEY (id), 
	CONSTRAINT fk_deliveries_job_id FOREIGN KEY(job_id) REFERENCES jobs (id) ON DELETE CASCADE, 
	CONSTRAINT fk_deliveries_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE, 
	CONSTRAINT uq_deliveries_guid UNIQUE (guid)
);
INSERT INTO "deliveries" VALUES(1,'11138b24-0658-42ea-9c7d-d8386bb1b0f4',5000000001,1,'push','','maintainer','{}','2026-12-30 11:04:32.366752','2026-12-30 11:04:32.658175','done','the repository''s files are loaded');
INSERT INTO "deliveries" VALUES(2,'97bb1c8e-db2e-45ec-84a3-9ae6b757dcca',5000000001,2,'issues','opened','reporter','{}','2026-12-30 11:04:32.686355','2026-12-30 11:04:32.826236','silent','no signature matches the failure');
INSERT INTO "deliveries" VALUES(3,'781fba6e-bf01-4706-b665-829e865bb95e',5000000001,3,'knownfail','history','','{"issue": 1, "seen": null, "heads": []}','2026-12-30 11:04:32.825375','2026-12-30 11:04:32.967898','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(4,'135072cb-fe8f-4730-ae34-4712a26c231f',5000000001,2,'knownfail','history','','{}','2026-12-30 11:04:32.966743','2026-12-30 11:04:33.220710','silent','no signature matches the failure');
INSERT INTO "deliveries" VALUES(5,'30530efd-e94c-460b-9944-7b98ccc52cba',5000000001,2,'issue_comment','created','maintainer','{"comment": 5000000013, "digest": "f10ddc181fcb"}','2026-12-30 11:04:33.258432','2026-12-30 11:04:33.699280','commented','matched widget-spin');
INSERT INTO "deliveries" VALUES(6,'56c74a51-34a0-42f5-9d33-f3731d9e1204',5000000001,2,'issue_comment','created','build-helper','{"comment": 5000000024, "digest": "1b048e41302e", "marked": true}','2026-12-30 11:04:33.646712','2026-12-30 11:04:33.715041','ignored','the bot''s own comment');
INSERT INTO "deliveries" VALUES(7,'30f647cd-9299-4792-af5b-da87e88e7cd1',5000000001,2,'issues','labeled','build-helper','{"label": "knownfail:widget-spin"}','2026-12-30 11:04:33.678260','2026-12-30 11:04:33.715131','ignored','the bot''s own comment');
INSERT INTO "deliveries" VALUES(8,'c2f25ca5-f77d-43de-8489-3f20a57bf3d3',5000000001,4,'issues','opened','reporter','{}','2026-12-30 11:04:33.730845','2026-12-30 11:04:34.094609','commented','matched widget-spin');
INSERT INTO "deliveries" VALUES(9,'c638306a-bac6-4f51-9972-3767e44b76a7',5000000001,4,'issue_comment','created','build-helper','{"comment": 5000000049, "digest": "6222abaf614e", "marked": true}','2026-12-30 11:04:34.057158','2026-12-30 11:04:34.111409','ignored','the bot''s own comment');
INSERT INTO "deliveries" VALUES(10,'f46286eb-34d3-4892-9793-d79bde99cc1c',5000000001,4,'issues','labeled','build-helper','{"label": "knownfail:widget-spin"}','2026-12-30 11:04:34.098171','2026-12-30 11:04:34.111500','ignored','the bot''s own comment');
INSERT INTO "deliveries" VALUES(11,'7da900ce-d7f2-4783-a0b3-f2f178322274',5000000001,4,'issue_comment','created','reporter','{"comment": 5000000067, "digest": "bdd2d3388cbe"}','2026-12-30 11:04:34.134913','2026-12-30 11:04:34.430992','unchanged','matched widget-spin');
INSERT INTO "deliveries" VALUES(12,'aef383a5-9284-4514-919f-b4fa6abb244c',5000000001,5,'issues','opened','reporter','{}','2026-12-30 11:04:34.455908','2026-12-30 11:04:34.863791','silent','no signature matches the failure');
INSERT INTO "deliveries" VALUES(13,'8b9ddfb4-9b34-4ed9-b82f-a9472dac1f4f',5000000001,3,'knownfail','history','','{"issue": 3, "seen": "22b399eb42b1f166", "heads": []}','2026-12-30 11:04:34.862928','2026-12-30 11:04:34.948739','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(14,'f4bedd7c-8cc9-4280-b224-06a352391906',5000000001,5,'issues','closed','maintainer','{}','2026-12-30 11:04:34.966400','2026-12-30 11:04:35.287284','silent','no signature matches the failure');
INSERT INTO "deliveries" VALUES(15,'9b479b9e-2b91-4822-9904-16fd6efc467a',5000000001,6,'issues','opened','reporter','{}','2026-12-30 11:04:34.971727','2026-12-30 11:04:35.327427','commented','matched widget-roll');
INSERT INTO "deliveries" VALUES(16,'4cea8f81-75da-4543-9328-0bb867f7bd4c',5000000001,6,'issue_comment','created','build-helper','{"comment": 5000000099, "digest": "813da0e2f090", "marked": true}','2026-12-30 11:04:35.237708','2026-12-30 11:04:35.351527','ignored','the bot''s own comment');
INSERT INTO "deliveries" VALUES(17,'7bd4943e-66ad-4029-b1b6-82e1ae3f93a3',5000000001,3,'knownfail','history','','{"issue": 3, "seen": "22b399eb42b1f166", "heads": []}','2026-12-30 11:04:35.286396','2026-12-30 11:04:35.402183','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(18,'bf9be644-32f0-47ae-af44-4616f4875f71',5000000001,6,'issues','labeled','build-helper','{"label": "knownfail:widget-roll"}','2026-12-30 11:04:35.296570','2026-12-30 11:04:35.351621','ignored','the bot''s own comment');
INSERT INTO "deliveries" VALUES(19,'2aaeb82b-9ad0-4ee9-83fc-ae239bca31bc',5000000001,3,'knownfail','history','','{"issue": 4, "seen": "22b399eb42b1f166", "heads": []}','2026-12-30 11:04:35.326673','2026-12-30 11:04:35.492537','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(20,'689adeb0-fe72-49ed-91d9-5e03da5aea98',5000000001,6,'issue_comment','created','maintainer','{"comment": 5000000117, "digest": "782dd15cd1e2"}','2026-12-30 11:04:35.516295','2026-12-30 11:04:35.815113','edited','a maintainer withdrew widget-roll from this failure');
INSERT INTO "deliveries" VALUES(21,'a9e36209-810a-444e-bdfa-3c4377cffd0c',5000000001,6,'knownfail','taught','','{}','2026-12-30 11:04:35.603111','2026-12-30 11:04:35.995332','unchanged','a maintainer withdrew widget-roll from this failure');
INSERT INTO "deliveries" VALUES(22,'d8071d0b-e6a6-419a-b3b3-5e1960c69c1f',5000000001,6,'knownfail','taught','','{}','2026-12-30 11:04:35.614722','2026-12-30 11:04:35.995422','unchanged','a maintainer withdrew widget-roll from this failure');
INSERT INTO "deliveries" VALUES(23,'dfa8a295-b7ef-4ee5-8f56-0cc983bf9797',5000000001,6,'issue_comment','edited','build-helper','{"comment": 5000000099, "digest": "b2cfa25658ca", "marked": true, "added": ["1920d3aa4cdb"]}','2026-12-30 11:04:35.761203','2026-12-30 11:04:35.995494','unchanged','a maintainer withdrew widget-roll from this failure');
INSERT INTO "deliveries" VALUES(24,'342d4bd6-c736-4d1d-8ae4-5bdd706fca8f',5000000001,6,'issues','unlabeled','build-helper','{"label": "knownfail:widget-roll"}','2026-12-30 11:04:35.804564','2026-12-30 11:04:35.995562','unchanged','a maintainer withdrew widget-roll from this failure');
INSERT INTO "deliveries" VALUES(25,'5a079d7b-7c38-4d6d-9601-5a5392a1c8fb',5000000001,3,'knownfail','history','','{"issue": 4, "seen": "22b399eb42b1f166", "heads": []}','2026-12-30 11:04:35.814309','2026-12-30 11:04:35.947544','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(26,'4e0f412e-b76c-47f6-aa24-8ba17dd0c711',5000000001,3,'knownfail','history','','{"issue": 4, "seen": "22b399eb42b1f166", "heads": []}','2026-12-30 11:04:35.994581','2026-12-30 11:04:36.096884','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(27,'171caa62-f760-47b7-9ee2-00ea6cf0b0e7',5000000001,7,'issues','opened','reporter','{}','2026-12-30 11:04:36.111617','2026-12-30 11:04:36.285650','silent','no signature matches the failure');
INSERT INTO "deliveries" VALUES(28,'301ea55f-bbe5-4069-aa34-bf293e50e714',5000000001,3,'knownfail','history','','{"issue": 5, "seen": "22b399eb42b1f166", "heads": []}','2026-12-30 11:04:36.279820','2026-12-30 11:04:36.378965','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(29,'b5a215af-d56a-4e3e-b1a4-fd103c423b45',5000000001,7,'issue_comment','created','maintainer','{"comment": 5000000156, "digest": "4c6132e08d7b"}','2026-12-30 11:04:36.387609','2026-12-30 11:04:36.607200','silent','the issue is muted');
INSERT INTO "deliveries" VALUES(30,'edaa61d5-4ac1-4a97-bd1a-485b9ec20fcd',5000000001,3,'knownfail','history','','{"issue": 5, "seen": "22b399eb42b1f166", "heads": []}','2026-12-30 11:04:36.606470','2026-12-30 11:04:36.735321','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(31,'63804d69-8e98-4cd8-aa3f-d4aeafca1582',5000000001,8,'issues','opened','reporter','{}','2026-12-30 11:04:36.751183','2026-12-30 11:04:36.966829','silent','no signature matches the failure');
INSERT INTO "deliveries" VALUES(32,'95c25c03-cb9f-42b4-9bff-b08ff829ef67',5000000001,3,'knownfail','history','','{"issue": 6, "seen": "22b399eb42b1f166", "heads": []}','2026-12-30 11:04:36.965750','2026-12-30 11:04:37.096237','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(33,'db054fc3-395a-4f76-b72b-595b9daa9469',5000000001,9,'issues','opened','reporter','{}','2026-12-30 11:04:37.127582','2026-12-30 11:04:37.403244','commented','an earlier issue has the same or a like failure');
INSERT INTO "deliveries" VALUES(34,'391dddf7-2f82-435f-b841-70bc69aec474',5000000001,9,'issue_comment','created','build-helper','{"comment": 5000000180, "digest": "d362a0285d83", "marked": true}','2026-12-30 11:04:37.344490','2026-12-30 11:04:37.419029','ignored','the bot''s own comment');
INSERT INTO "deliveries" VALUES(35,'f9b9530c-d3f2-4b8d-8f39-68030050e9ac',5000000001,3,'knownfail','history','','{"issue": 7, "seen": "22b399eb42b1f166", "heads": []}','2026-12-30 11:04:37.402027','2026-12-30 11:04:37.532324','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(36,'243c3120-6dc7-4c48-8e50-9e849f5046bd',5000000001,10,'push','released','maintainer','{}','2026-12-30 11:04:37.592789','2026-12-30 11:04:37.639804','done','no break has changed');
INSERT INTO "deliveries" VALUES(37,'5ab9e276-f91f-4f7a-9807-2501afdb8d40',5000000001,10,'workflow_run','completed','maintainer','{"run": {"id": 5000000200, "workflow_id": 5000000201, "event": "push", "head_branch": "main", "head_sha": "cba49fa47626ecfbe9512513d9a1b29e6f85293a", "created_at": "2026-12-30T11:04:37Z", "run_attempt": 1, "conclusion": "success", "head_repository": {"id": 5000000001, "owner": {"login": "acme", "type": "Organization"}}}}','2026-12-30 11:04:37.654351','2026-12-30 11:04:37.713936','done','no break has changed');
INSERT INTO "deliveries" VALUES(38,'7c19abef-eb0c-40be-98f6-367df961f9fd',5000000001,11,'pull_request','opened','maintainer','{}','2026-12-30 11:04:37.762288','2026-12-30 11:04:37.826617','done','the pull request is remembered');
INSERT INTO "deliveries" VALUES(39,'4e6ca4a3-3b8c-4c96-b031-e8ec084c165d',5000000001,2,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:37.819776','2026-12-30 11:04:38.163166','unchanged','matched widget-spin');
INSERT INTO "deliveries" VALUES(40,'2b2d6542-4515-499b-8e2e-10592ed04b39',5000000001,4,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:37.820152','2026-12-30 11:04:38.125917','unchanged','matched widget-spin');
INSERT INTO "deliveries" VALUES(41,'a3daaba6-77da-4314-9604-cad4dd0bbd8c',5000000001,6,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:37.820452','2026-12-30 11:04:38.881740','unchanged','a maintainer withdrew widget-roll from this failure');
INSERT INTO "deliveries" VALUES(42,'8c0505f6-d308-4d6f-ab68-b9c08171960e',5000000001,7,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:37.820735','2026-12-30 11:04:38.878790','silent','the issue is muted');
INSERT INTO "deliveries" VALUES(43,'6de9fb9c-8972-4ca9-a6ad-44d117c87051',5000000001,8,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:37.821065','2026-12-30 11:04:39.093810','silent','no signature matches the failure');
INSERT INTO "deliveries" VALUES(44,'2d0ba5df-be97-4117-badf-8790ab1ba8f6',5000000001,9,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:37.821343','2026-12-30 11:04:39.225401','edited','an earlier issue has the same or a like failure');
INSERT INTO "deliveries" VALUES(45,'5a1219f3-cef8-402a-91c1-d09a132afe56',5000000001,11,'pull_request','closed','maintainer','{}','2026-12-30 11:04:37.858807','2026-12-30 11:04:38.170216','done','the pull request is remembered');
INSERT INTO "deliveries" VALUES(46,'9159912d-a15f-409e-b98e-1b0bded7be53',5000000001,10,'workflow_run','completed','maintainer','{"run": {"id": 5000000239, "workflow_id": 5000000201, "event": "push", "head_branch": "main", "head_sha": "d63b37cb4033671f24918c4b20ae7dbd88cb40d3", "created_at": "2026-12-30T11:04:37Z", "run_attempt": 1, "conclusion": "failure", "head_repository": {"id": 5000000001, "owner": {"login": "acme", "type": "Organization"}}}}','2026-12-30 11:04:37.875075','2026-12-30 11:04:38.596714','done','a break has changed');
INSERT INTO "deliveries" VALUES(47,'8f2151af-d142-4fdc-b681-376a2b16e867',5000000001,3,'knownfail','history','','{"issue": 1, "seen": null, "heads": [8]}','2026-12-30 11:04:38.159862','2026-12-30 11:04:38.367183','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(48,'e94ce56a-216b-4166-8898-40bbb82febe6',5000000001,2,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:38.168189','2026-12-30 11:04:39.444002','unchanged','matched widget-spin');
INSERT INTO "deliveries" VALUES(49,'cfa9d473-be78-41f2-a809-85b23085f04c',5000000001,4,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:38.168466','2026-12-30 11:04:38.668827','unchanged','matched widget-spin');
INSERT INTO "deliveries" VALUES(50,'729b995e-ef10-48a4-8bec-d7678015eb59',5000000001,6,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:38.168740','2026-12-30 11:04:38.881820','unchanged','a maintainer withdrew widget-roll from this failure');
INSERT INTO "deliveries" VALUES(51,'67f00fd7-8f16-4c58-8e4f-abd55ddd7979',5000000001,7,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:38.168999','2026-12-30 11:04:38.878884','silent','the issue is muted');
INSERT INTO "deliveries" VALUES(52,'500e7150-7e99-4eae-99e6-c6092ce3a290',5000000001,8,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:38.169242','2026-12-30 11:04:39.093933','silent','no signature matches the failure');
INSERT INTO "deliveries" VALUES(53,'31816cae-9079-4e59-a86b-b1f0c74787fa',5000000001,9,'knownfail','source-changed','','{"pull": 8}','2026-12-30 11:04:38.169520','2026-12-30 11:04:39.225489','edited','an earlier issue has the same or a like failure');
INSERT INTO "deliveries" VALUES(54,'89fef5cc-3245-4898-9261-edbd58ac571f',5000000001,2,'knownfail','history','','{}','2026-12-30 11:04:38.366260','2026-12-30 11:04:39.444100','unchanged','matched widget-spin');
INSERT INTO "deliveries" VALUES(55,'b6ec380c-81cc-44f8-b868-996dcfd9c6af',5000000001,2,'knownfail','history','','{}','2026-12-30 11:04:38.467437','2026-12-30 11:04:39.444182','unchanged','matched widget-spin');
INSERT INTO "deliveries" VALUES(56,'ede84793-e4ae-4bae-8ed6-2a083fabb6fb',5000000001,4,'knownfail','break-changed','','{"failure": 1}','2026-12-30 11:04:38.586253','2026-12-30 11:04:39.546355','unchanged','matched widget-spin');
INSERT INTO "deliveries" VALUES(57,'82cbb39d-cc27-4fd4-81a0-8d3663554cba',5000000001,9,'issue_comment','edited','build-helper','{"comment": 5000000180, "digest": "e2d6181ccffc", "marked": true, "added": ["600942f3c123", "f85285ad7714"]}','2026-12-30 11:04:39.218438','2026-12-30 11:04:39.251502','ignored','the bot''s own comment');
INSERT INTO "deliveries" VALUES(58,'34b3fba8-243f-4d9c-ac4e-5799b6f3874e',5000000001,12,'issues','opened','reporter','{}','2026-12-30 11:04:39.573919','2026-12-30 11:04:39.909269','commented','CI has the same failure');
INSERT INTO "deliveries" VALUES(59,'24102cf9-f05d-4338-bc51-b9f6ea01f136',5000000001,12,'issue_comment','created','build-helper','{"comment": 5000000308, "digest": "796e36fe6651", "marked": true}','2026-12-30 11:04:39.824491','2026-12-30 11:04:39.942694','ignored','the bot''s own comment');
INSERT INTO "deliveries" VALUES(60,'b9692ecb-03c9-4dcd-b539-dfdcc42e1552',5000000001,3,'knownfail','history','','{"issue": 9, "seen": "daf9fd5346c67a07", "heads": []}','2026-12-30 11:04:39.906895','2026-12-30 11:04:40.020052','done','the mirror is up to date');
INSERT INTO "deliveries" VALUES(61,'b72ced4d-553a-4c4a-b067-58306c2e9efe',5000000001,13,'knownfail','backfill','','{}','2026-12-30 11:04:40.041471','2026-12-30 11:04:40.090139','done','reading the past issues');
INSERT INTO "deliveries" VALUES(62,'f2f5ebed-1f70-4fcf-8fa3-dc102e7c4070',5000000001,13,'knownfail','backfill','','{}','2026-12-30 11:04:41.533306','2026-12-30 11:04:41.559573','done','reading the past issues');
INSERT INTO "deliveries" VALUES(63,'e14959df-abc1-4864-ac03-d4694d1c18bb',5000000001,14,'issues','opened','reporter','{}','2026-12-30 11:04:41.571400',NULL,'','');
CREATE TABLE dismissals (
	repository_id INTEGER NOT NULL, 
	tray TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	reports INTEGER NOT NULL, 
	who TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_dismissals PRIMARY KEY (repository_id, tray, "key"), 
	CONSTRAINT fk_dismissals_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "dismissals" VALUES(5000000001,'failures','d30aee946559693e6dca',1,'maintainer','2026-12-30 11:04:41.514483');
CREATE TABLE failure_keys (
	failure_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	repository_id INTEGER NOT NULL, 
	sameness TEXT NOT NULL, 
	CONSTRAINT pk_failure_keys PRIMARY KEY (failure_id, "key"), 
	CONSTRAINT fk_failure_keys_failure_id FOREIGN KEY(failure_id) REFERENCES failures (id) ON DELETE CASCADE
);
INSERT INTO "failure_keys" VALUES(1,'325ab79d29bb0f635d0b',5000000001,'f72baff273445f19ad4b');
INSERT INTO "failure_keys" VALUES(1,'dc26e082a59dfae97c54',5000000001,'f72baff273445f19ad4b');
INSERT INTO "failure_keys" VALUES(1,'20487d6e2dd57d220816',5000000001,'f72baff273445f19ad4b');
INSERT INTO "failure_keys" VALUES(1,'5bd5ec527e2e57c6285b',5000000001,'f72baff273445f19ad4b');
INSERT INTO "failure_keys" VALUES(2,'325ab79d29bb0f635d0b',5000000001,'f72baff273445f19ad4b');
INSERT INTO "failure_keys" VALUES(2,'dc26e082a59dfae97c54',5000000001,'f72baff273445f19ad4b');
INSERT INTO "failure_keys" VALUES(2,'20487d6e2dd57d220816',5000000001,'f72baff273445f19ad4b');
INSERT INTO "failure_keys" VALUES(2,'5bd5ec527e2e57c6285b',5000000001,'f72baff273445f19ad4b');
INSERT INTO "failure_keys" VALUES(3,'325ab79d29bb0f635d0b',5000000001,'c39e7e1ba65909a414c4');
INSERT INTO "failure_keys" VALUES(3,'1c206ac62301c16f4f46',5000000001,'c39e7e1ba65909a414c4');
INSERT INTO "failure_keys" VALUES(3,'eb1dc6bef0a2585a6302',5000000001,'c39e7e1ba65909a414c4');
INSERT INTO "failure_keys" VALUES(3,'20487d6e2dd57d220816',5000000001,'c39e7e1ba65909a414c4');
INSERT INTO "failure_keys" VALUES(4,'325ab79d29bb0f635d0b',5000000001,'d5556081482ea7afc98e');
INSERT INTO "failure_keys" VALUES(4,'20487d6e2dd57d220816',5000000001,'d5556081482ea7afc98e');
INSERT INTO "failure_keys" VALUES(4,'f2eaa640daf59a1f2a09',5000000001,'d5556081482ea7afc98e');
INSERT INTO "failure_keys" VALUES(4,'5f9534423b8c97217cd7',5000000001,'d5556081482ea7afc98e');
INSERT INTO "failure_keys" VALUES(5,'325ab79d29bb0f635d0b',5000000001,'9df56590b1f098d890ad');
INSERT INTO "failure_keys" VALUES(5,'20487d6e2dd57d220816',5000000001,'9df56590b1f098d890ad');
INSERT INTO "failure_keys" VALUES(5,'c4cb2bcb3b1b2aa369b1',5000000001,'9df56590b1f098d890ad');
INSERT INTO "failure_keys" VALUES(5,'e4c952c3311a76167703',5000000001,'9df56590b1f098d890ad');
INSERT INTO "failure_keys" VALUES(6,'722ee5c905f45d5ebe6c',5000000001,'9e6dbe09d8135d8ff200');
INSERT INTO "failure_keys" VALUES(6,'20487d6e2dd57d220816',5000000001,'9e6dbe09d8135d8ff200');
INSERT INTO "failure_keys" VALUES(6,'acc20bb56ebf5d768f18',5000000001,'9e6dbe09d8135d8ff200');
INSERT INTO "failure_keys" VALUES(6,'325ab79d29bb0f635d0b',5000000001,'9e6dbe09d8135d8ff200');
INSERT INTO "failure_keys" VALUES(7,'722ee5c905f45d5ebe6c',5000000001,'9e6dbe09d8135d8ff200');
INSERT INTO "failure_keys" VALUES(7,'20487d6e2dd57d220816',5000000001,'9e6dbe09d8135d8ff200');
INSERT INTO "failure_keys" VALUES(7,'acc20bb56ebf5d768f18',5000000001,'9e6dbe09d8135d8ff200');
INSERT INTO "failure_keys" VALUES(7,'325ab79d29bb0f635d0b',5000000001,'9e6dbe09d8135d8ff200');
INSERT INTO "failure_keys" VALUES(8,'325ab79d29bb0f635d0b',5000000001,'d30aee946559693e6dca');
INSERT INTO "failure_keys" VALUES(8,'fd627dcc5b00169b21f5',5000000001,'d30aee946559693e6dca');
INSERT INTO "failure_keys" VALUES(8,'20487d6e2dd57d220816',5000000001,'d30aee946559693e6dca');
INSERT INTO "failure_keys" VALUES(8,'f130f11dcacb0734aa0d',5000000001,'d30aee946559693e6dca');
CREATE TABLE failures (
	id INTEGER NOT NULL, 
	repository_id INTEGER NOT NULL, 
	issue_id INTEGER NOT NULL, 
	rank INTEGER NOT NULL, 
	root TEXT NOT NULL, 
	excerpt TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	building BOOLEAN NOT NULL, 
	url TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	sameness TEXT, 
	derivation TEXT NOT NULL, 
	signature_id TEXT, 
	verdict TEXT, 
	environment JSON NOT NULL, 
	placement JSON NOT NULL, 
	regression BOOLEAN NOT NULL, advice TEXT, 
	CONSTRAINT pk_failures PRIMARY KEY (id), 
	CONSTRAINT fk_failures_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE, 
	CONSTRAINT fk_failures_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "failures" VALUES(1,5000000001,1,0,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope','/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','error',1,'http://127.0.0.1:33465/acme/widget/issues/1','2026-12-30 11:04:32.000000','f72baff273445f19ad4b','b8d91ee45a8c6852','widget-spin','match','{"commit": "8366d9cdb26254821af23a3f938506a288654240", "owner": "project", "submodules": "no", "file_owner": "project", "flags": {}}','{"position": "affected", "introduced": [{"commit": "8366d9cdb26254821af23a3f938506a288654240", "ref": "8366d9cdb26254821af23a3f938506a288654240", "basis": "declared", "confirmed": true, "why": ""}], "fixed": [], "observed": ["8366d9cdb26254821af23a3f938506a288654240"], "observed_in_order": true, "reports": 1, "first_release": null, "reporter": "8366d9cdb26254821af23a3f938506a288654240", "assumed": false, "repo": null}',0,'widget-spin');
INSERT INTO "failures" VALUES(2,5000000001,2,0,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope','/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','error',1,'http://127.0.0.1:33465/acme/widget/issues/2','2026-12-30 11:04:33.000000','f72baff273445f19ad4b','b8d91ee45a8c6852','widget-spin','match','{"owner": "project", "submodules": "no", "file_owner": "project", "flags": {}}','{"position": "affected", "introduced": [{"commit": "8366d9cdb26254821af23a3f938506a288654240", "ref": "8366d9cdb26254821af23a3f938506a288654240", "basis": "declared", "confirmed": true, "why": ""}], "fixed": [], "observed": ["8366d9cdb26254821af23a3f938506a288654240"], "observed_in_order": true, "reports": 1, "first_release": null, "reporter": "8366d9cdb26254821af23a3f938506a288654240", "assumed": true, "repo": null}',0,'widget-spin');
INSERT INTO "failures" VALUES(3,5000000001,3,0,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_whirl'' was not declared in this scope','/home/me/widget/src/wheel.cc:12:5: error: ''widget_whirl'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','error',1,'http://127.0.0.1:33465/acme/widget/issues/3','2026-12-30 11:04:34.000000','c39e7e1ba65909a414c4','b8d91ee45a8c6852','undeclared-widget-whirl-2fb9','draft','{"owner": "project", "submodules": "no", "file_owner": "project", "flags": {}}','{"position": "unknown", "introduced": [], "fixed": [], "observed": [], "observed_in_order": false, "reports": 0, "first_release": null, "reporter": "8366d9cdb26254821af23a3f938506a288654240", "assumed": true, "repo": null}',0,NULL);
INSERT INTO "failures" VALUES(4,5000000001,4,0,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope','/home/me/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','error',1,'http://127.0.0.1:33465/acme/widget/issues/4','2026-12-30 11:04:34.000000','d5556081482ea7afc98e','b8d91ee45a8c6852',NULL,NULL,'{"owner": "project", "submodules": "no", "file_owner": "project", "flags": {}}','{"position": "unknown", "introduced": [], "fixed": [], "observed": [], "observed_in_order": false, "reports": 0, "first_release": null, "reporter": "8366d9cdb26254821af23a3f938506a288654240", "assumed": true, "repo": null}',0,NULL);
INSERT INTO "failures" VALUES(5,5000000001,5,0,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_brake'' was not declared in this scope','/home/me/widget/src/wheel.cc:12:5: error: ''widget_brake'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','error',1,'http://127.0.0.1:33465/acme/widget/issues/5','2026-12-30 11:04:36.000000','9df56590b1f098d890ad','b8d91ee45a8c6852','undeclared-widget-brake-d7c7','draft','{"owner": "project", "submodules": "no", "file_owner": "project", "flags": {}}','{"position": "unknown", "introduced": [], "fixed": [], "observed": [], "observed_in_order": false, "reports": 0, "first_release": null, "reporter": "8366d9cdb26254821af23a3f938506a288654240", "assumed": true, "repo": null}',0,NULL);
INSERT INTO "failures" VALUES(6,5000000001,6,0,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope','/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','error',1,'http://127.0.0.1:33465/acme/widget/issues/6','2026-12-30 11:04:36.000000','9e6dbe09d8135d8ff200','b8d91ee45a8c6852','undeclared-widget-bell-efd8','draft','{"owner": "project", "submodules": "no", "file_owner": "project", "flags": {}}','{"position": "unknown", "introduced": [], "fixed": [], "observed": [], "observed_in_order": false, "reports": 0, "first_release": null, "reporter": "8366d9cdb26254821af23a3f938506a288654240", "assumed": true, "repo": null}',0,NULL);
INSERT INTO "failures" VALUES(7,5000000001,7,0,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope','/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','error',1,'http://127.0.0.1:33465/acme/widget/issues/7','2026-12-30 11:04:37.000000','9e6dbe09d8135d8ff200','b8d91ee45a8c6852','undeclared-widget-bell-efd8','draft','{"owner": "project", "submodules": "no", "file_owner": "project", "flags": {}}','{"position": "unknown", "introduced": [{"commit": "d63b37cb4033671f24918c4b20ae7dbd88cb40d3", "ref": null, "basis": "suspect", "confirmed": false, "why": "`Turn faster (#8)` changed `src/wheel.cc`."}, {"commit": "b7c6b152a4d6590c5a88433268a58782f6d54026", "ref": null, "basis": "suspect", "confirmed": false, "why": "`Start` changed `src/wheel.cc`."}], "fixed": [], "observed": [], "observed_in_order": false, "reports": 0, "first_release": null, "reporter": "d63b37cb4033671f24918c4b20ae7dbd88cb40d3", "assumed": true, "repo": null}',0,'earlier:6');
INSERT INTO "failures" VALUES(8,5000000001,8,0,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope','/home/me/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','error',1,'http://127.0.0.1:33465/acme/widget/issues/9','2026-12-30 11:04:39.000000','d30aee946559693e6dca','b8d91ee45a8c6852','undeclared-widget-turn-9f7d','draft','{"owner": "project", "submodules": "no", "file_owner": "project", "flags": {}}','{"position": "unknown", "introduced": [{"commit": "d63b37cb4033671f24918c4b20ae7dbd88cb40d3", "ref": null, "basis": "likely", "confirmed": false, "why": "`Turn faster (#8)` last changed the failing line `src/wheel.cc:1`; changed `src/wheel.cc`."}, {"commit": "b7c6b152a4d6590c5a88433268a58782f6d54026", "ref": null, "basis": "suspect", "confirmed": false, "why": "`Start` changed `src/wheel.cc`."}], "fixed": [], "observed": [], "observed_in_order": false, "reports": 0, "first_release": null, "reporter": "d63b37cb4033671f24918c4b20ae7dbd88cb40d3", "assumed": true, "repo": null}',0,'ci:d63b37cb4033671f24918c4b20ae7dbd88cb40d3');
CREATE TABLE given_advice (
	id INTEGER NOT NULL, 
	issue_id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	failure TEXT NOT NULL, 
	source TEXT NOT NULL, 
	is_next_cause BOOLEAN NOT NULL, 
	"after" INTEGER NOT NULL, 
	until INTEGER, 
	response TEXT NOT NULL, 
	response_id INTEGER, 
	response_by TEXT NOT NULL, 
	response_at DATETIME NOT NULL, 
	CONSTRAINT pk_given_advice PRIMARY KEY (id), 
	CONSTRAINT fk_given_advice_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE
);
INSERT INTO "given_advice" VALUES(1,1,'widget-spin','2bc216986352','taught',0,5000000013,NULL,'',NULL,'','2026-12-30 11:04:33.640939');
INSERT INTO "given_advice" VALUES(2,2,'widget-spin','2bc216986352','taught',0,0,NULL,'worked',5000000067,'reporter','2026-12-30 11:04:34.279189');
INSERT INTO "given_advice" VALUES(3,4,'widget-roll','a5150be5d17b','taught',0,0,5000000117,'',NULL,'','2026-12-30 11:04:35.227847');
INSERT INTO "given_advice" VALUES(4,7,'earlier:6','caadd86b2acb','earlier',0,0,NULL,'',NULL,'','2026-12-30 11:04:37.356295');
INSERT INTO "given_advice" VALUES(5,8,'ci:d63b37cb4033671f24918c4b20ae7dbd88cb40d3','8fca11515588','ci',0,0,NULL,'',NULL,'','2026-12-30 11:04:39.830405');
CREATE TABLE grants (
	visit TEXT NOT NULL, 
	repository_id INTEGER NOT NULL, 
	role INTEGER NOT NULL, 
	asked_at DATETIME NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (visit, repository_id), 
	CONSTRAINT fk_grants_visit FOREIGN KEY(visit) REFERENCES visits (digest) ON DELETE CASCADE, 
	CONSTRAINT fk_grants_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('4e055a17c7ec1215e839adbde04d4f89a266fea72ccb9a84cde4d3760b13270e',5000000001,2,'2026-12-30 11:04:41.524208');
CREATE TABLE installations (
	id INTEGER NOT NULL, 
	suspended BOOLEAN NOT NULL, 
	held_until DATETIME, 
	requests_left INTEGER, 
	CONSTRAINT pk_installations PRIMARY KEY (id)
);
INSERT INTO "installations" VALUES(0,0,NULL,4911);
CREATE TABLE issues (
	id INTEGER NOT NULL, 
	repository_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	author TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	updated_at DATETIME NOT NULL, 
	comments INTEGER NOT NULL, 
	checked_at DATETIME NOT NULL, 
	moved_in_at DATETIME, 
	closed_at DATETIME, 
	closed_by_maintainer BOOLEAN NOT NULL, 
	fixed_by TEXT, 
	answered BOOLEAN NOT NULL, 
	muted BOOLEAN NOT NULL, 
	muted_by TEXT NOT NULL, 
	asked BOOLEAN NOT NULL, 
	may_start BOOLEAN NOT NULL, 
	awaits_history BOOLEAN NOT NULL, 
	note TEXT NOT NULL, 
	diagnosis TEXT NOT NULL, note_said JSON, derivation TEXT DEFAULT '' NOT NULL, new_log_at DATETIME, 
	CONSTRAINT pk_issues PRIMARY KEY (id), 
	CONSTRAINT fk_issues_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE, 
	CONSTRAINT uq_issues_repository_id_number UNIQUE (repository_id, number)
);
INSERT INTO "issues" VALUES(1,5000000001,1,'Build fails','reporter','2026-12-30 11:04:32.000000','2026-12-30 11:04:33.000000',2,'2026-12-30 11:04:32.718045',NULL,NULL,0,NULL,0,0,'',0,0,0,'---

**已学习**，特征 ID 为 `widget-spin`，依据以下内容：

```text
/home/user/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```

目前没有其他 issue 与之匹配。

<!-- open end -->','<!-- knownfail:diagnosis -->
### 已知的构建问题

```text
/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
```

**可能的原因：** The wheel needs the spin module.

**受影响的提交：** 由 8366d9cdb26254821af23a3f938506a288654240 引入。你的提交 8366d9cdb26254821af23a3f938506a288654240 在此范围内。

**解决方法：** Configure with `-DWITH_SPIN=ON`.

<details><summary>匹配依据</summary>

- 维护者确认了这是该问题。特征 `widget-spin`。
- [日志位置](http://127.0.0.1:33465/acme/widget/issues/1)

</details>

---

**已学习**，特征 ID 为 `widget-spin`，依据以下内容：

```text
/home/user/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```

目前没有其他 issue 与之匹配。

<!-- open end -->

<sub>此为自动回复。补充了日志？评论 `/reanalyze` 即可重新分析。</sub>
<!-- knownfail-awaits 5071483018cd -->','{"signature_ids": ["widget-spin"], "quotes": [{"text": "/home/user/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2", "source": "45c7bd9f4c18"}], "threads": [], "holds_secret": false, "changes": [], "answers": [], "awaits_release": false}','b8d91ee45a8c6852',NULL);
INSERT INTO "issues" VALUES(2,5000000001,2,'Build fails','reporter','2026-12-30 11:04:33.000000','2026-12-30 11:04:34.000000',2,'2026-12-30 11:04:33.755756',NULL,NULL,0,NULL,0,0,'',0,0,0,'','<!-- knownfail:diagnosis -->
### Known build failure

```text
/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
```

**Likely cause.** The wheel needs the spin module.

**Affected commits.** Broken by 8366d9cdb26254821af23a3f938506a288654240. You state no commit, so 8366d9cdb26254821af23a3f938506a288654240 is assumed. It is in this range.

**Fix.** Configure with `-DWITH_SPIN=ON`.

<details><summary>Why this matched · seen in 1 other issue</summary>

- Your error and the known one are of the same kind, and both are about `widget_spin`. Both errors are in `wheel.cc`. Signature `widget-spin`.
- [Where it was pasted](http://127.0.0.1:33465/acme/widget/issues/2)

</details>

<sub>Automated. Added more of the log? Comment `/reanalyze`.</sub>
<!-- knownfail-awaits 5071483018cd -->',NULL,'b8d91ee45a8c6852',NULL);
INSERT INTO "issues" VALUES(3,5000000001,3,'Build fails','reporter','2026-12-30 11:04:34.000000','2026-12-30 11:04:34.000000',0,'2026-12-30 11:04:34.469507',NULL,'2026-12-30 11:04:34.000000',1,NULL,0,0,'',0,0,0,'','',NULL,'b8d91ee45a8c6852',NULL);
INSERT INTO "issues" VALUES(4,5000000001,4,'Build fails','reporter','2026-12-30 11:04:34.000000','2026-12-30 11:04:35.000000',2,'2026-12-30 11:04:35.010169',NULL,NULL,0,NULL,0,0,'',0,0,0,'','',NULL,'b8d91ee45a8c6852',NULL);
INSERT INTO "issues" VALUES(5,5000000001,5,'Build fails','reporter','2026-12-30 11:04:36.000000','2026-12-30 11:04:36.000000',1,'2026-12-30 11:04:36.127888',NULL,NULL,0,NULL,0,1,'maintainer',0,0,0,'','',NULL,'b8d91ee45a8c6852',NULL);
INSERT INTO "issues" VALUES(6,5000000001,6,'Build fails','reporter','2026-12-30 11:04:36.000000','2026-12-30 11:04:36.000000',0,'2026-12-30 11:04:36.785059',NULL,NULL,0,NULL,0,0,'',0,0,0,'','',NULL,'b8d91ee45a8c6852',NULL);
INSERT INTO "issues" VALUES(7,5000000001,7,'Build fails','reporter','2026-12-30 11:04:37.000000','2026-12-30 11:04:37.000000',1,'2026-12-30 11:04:37.154734',NULL,NULL,0,NULL,0,0,'',0,0,0,'','<!-- knownfail:diagnosis -->
### This error was reported before

```text
/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope
```

**Same error in** #6 (open)

**May be related:** #2

<details><summary>Why this matched · seen in 1 other issue</summary>

- #6: Your error and the known one are of the same kind, and both are about `widget_bell`.
- #2: Both reports mention `scope`, `stop`, `wheel.cc.o`, `wheel.cc`.
- Only a suspect for the break: d63b37cb4033671f24918c4b20ae7dbd88cb40d3. `Turn faster (#8)` changed `src/wheel.cc`.
- Only a suspect for the break: b7c6b152a4d6590c5a88433268a58782f6d54026. `Start` changed `src/wheel.cc`.
- [Where it was pasted](http://127.0.0.1:33465/acme/widget/issues/7)

</details>

<sub>Automated. Added more of the log? Comment `/reanalyze`.</sub>
<!-- knownfail-awaits df604c1b4520 -->',NULL,'b8d91ee45a8c6852',NULL);
INSERT INTO "issues" VALUES(8,5000000001,9,'Build fails','reporter','2026-12-30 11:04:39.000000','2026-12-30 11:04:39.000000',0,'2026-12-30 11:04:39.589918',NULL,NULL,0,NULL,0,0,'',0,0,0,'','<!-- knownfail:diagnosis -->
### Known build failure

```text
/home/me/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope
```

**Likely cause.** #8 is the only change between CI''s last pass and this failure.

**Affected commits.** `main` has been broken since d63b37cb4033671f24918c4b20ae7dbd88cb40d3. CI last passed before that at cba49fa47626ecfbe9512513d9a1b29e6f85293a.

**Workaround.** Build `v1.0` or cba49fa47626ecfbe9512513d9a1b29e6f85293a, from before the break.

<details><summary>Why this matched</summary>

- CI''s runs: [last pass](http://127.0.0.1:33465/acme/widget/actions/runs/5000000200/job/5000000202), [first failure](http://127.0.0.1:33465/acme/widget/actions/runs/5000000239/job/5000000241)
- [Where it was pasted](http://127.0.0.1:33465/acme/widget/issues/9)

</details>

<sub>Automated. Added more of the log? Comment `/reanalyze`.</sub>
<!-- knownfail-awaits a03a20cccc94 -->',NULL,'b8d91ee45a8c6852',NULL);
CREATE TABLE jobs (
	id INTEGER NOT NULL, 
	repository_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	due_at DATETIME, 
	lease TEXT, 
	leased_until DATETIME, 
	retries INTEGER NOT NULL, 
	failing_since DATETIME, 
	faults INTEGER NOT NULL, 
	parked BOOLEAN NOT NULL, 
	problem TEXT NOT NULL, background BOOLEAN DEFAULT 0 NOT NULL, sent_at DATETIME, 
	CONSTRAINT pk_jobs PRIMARY KEY (id), 
	CONSTRAINT fk_jobs_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE, 
	CONSTRAINT uq_jobs_repository_id_kind_number UNIQUE (repository_id, kind, number)
);
INSERT INTO "jobs" VALUES(1,5000000001,'files',0,NULL,NULL,NULL,0,NULL,0,0,'',0,NULL);
INSERT INTO "jobs" VALUES(2,5000000001,'issue',1,NULL,NULL,NULL,0,NULL,0,0,'',1,NULL);
INSERT INTO "jobs" VALUES(3,5000000001,'mirror',0,NULL,NULL,NULL,0,NULL,0,0,'',0,NULL);
INSERT INTO "jobs" VALUES(4,5000000001,'issue',2,NULL,NULL,NULL,0,NULL,0,0,'',1,NULL);
INSERT INTO "jobs" VALUES(5,5000000001,'issue',3,NULL,NULL,NULL,0,NULL,0,0,'',0,NULL);
INSERT INTO "jobs" VALUES(6,5000000001,'issue',4,NULL,NULL,NULL,0,NULL,0,0,'',1,NULL);
INSERT INTO "jobs" VALUES(7,5000000001,'issue',5,NULL,NULL,NULL,0,NULL,0,0,'',1,NULL);
INSERT INTO "jobs" VALUES(8,5000000001,'issue',6,NULL,NULL,NULL,0,NULL,0,0,'',1,NULL);
INSERT INTO "jobs" VALUES(9,5000000001,'issue',7,NULL,NULL,NULL,0,NULL,0,0,'',0,NULL);
INSERT INTO "jobs" VALUES(10,5000000001,'ci',0,NULL,NULL,NULL,0,NULL,0,0,'',0,NULL);
INSERT INTO "jobs" VALUES(11,5000000001,'pull',8,NULL,NULL,NULL,0,NULL,0,0,'',0,NULL);
INSERT INTO "jobs" VALUES(12,5000000001,'issue',9,NULL,NULL,NULL,0,NULL,0,0,'',0,NULL);
INSERT INTO "jobs" VALUES(13,5000000001,'backfill',0,'2026-12-30 11:04:41.559175',NULL,NULL,0,NULL,0,0,'',0,NULL);
INSERT INTO "jobs" VALUES(14,5000000001,'issue',10,'2026-12-30 11:04:41.571172',NULL,NULL,0,NULL,0,0,'',0,NULL);
CREATE TABLE mentions (
	issue_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	repository_id INTEGER NOT NULL, 
	CONSTRAINT pk_mentions PRIMARY KEY (issue_id, number), 
	CONSTRAINT fk_mentions_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE
);
INSERT INTO "mentions" VALUES(7,2,5000000001);
INSERT INTO "mentions" VALUES(7,6,5000000001);
CREATE TABLE own_comments (
	issue_id INTEGER NOT NULL, 
	purpose TEXT NOT NULL, 
	github_id INTEGER, 
	posted_at DATETIME, 
	watch_until DATETIME, 
	deleted BOOLEAN NOT NULL, said JSON, taken_down JSON DEFAULT '[]' NOT NULL, 
	CONSTRAINT pk_own_comments PRIMARY KEY (issue_id, purpose), 
	CONSTRAINT fk_own_comments_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE
);
INSERT INTO "own_comments" VALUES(1,'diagnosis',5000000024,'2026-12-30 11:04:33.586316',NULL,0,'{"signature_ids": ["widget-spin"], "quotes": [{"text": "/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope", "source": "45c7bd9f4c18"}, {"text": "/home/user/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2", "source": "45c7bd9f4c18"}], "threads": [], "holds_secret": false, "changes": [], "answers": [], "awaits_release": false}','[]');
INSERT INTO "own_comments" VALUES(2,'diagnosis',5000000049,'2026-12-30 11:04:34.036933',NULL,0,'{"signature_ids": ["widget-spin"], "quotes": [{"text": "/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope", "source": "baa9c030c8f9"}], "threads": [], "holds_secret": false, "changes": [], "answers": [], "awaits_release": false}','[]');
INSERT INTO "own_comments" VALUES(4,'diagnosis',5000000099,'2026-12-30 11:04:35.185232',NULL,0,'{"signature_ids": [], "quotes": [{"text": "/home/me/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope", "source": "7a8456550827"}], "threads": [], "holds_secret": false, "changes": [], "answers": [], "awaits_release": false}','[]');
INSERT INTO "own_comments" VALUES(7,'diagnosis',5000000180,'2026-12-30 11:04:37.321268',NULL,0,'{"signature_ids": [], "quotes": [{"text": "/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope", "source": "b23077474338"}], "threads": [6, 2], "holds_secret": false, "changes": [], "answers": [], "awaits_release": false}','[]');
INSERT INTO "own_comments" VALUES(8,'diagnosis',5000000308,'2026-12-30 11:04:39.794155',NULL,0,'{"signature_ids": [], "quotes": [{"text": "/home/me/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope", "source": "3d4a7c194fc2"}], "threads": [], "holds_secret": false, "changes": [], "answers": [], "awaits_release": false}','[]');
CREATE TABLE own_labels (
	issue_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	added BOOLEAN NOT NULL, 
	done BOOLEAN NOT NULL, 
	CONSTRAINT pk_own_labels PRIMARY KEY (issue_id, name), 
	CONSTRAINT fk_own_labels_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE
);
INSERT INTO "own_labels" VALUES(1,'knownfail:widget-spin',1,1);
INSERT INTO "own_labels" VALUES(2,'knownfail:widget-spin',1,1);
INSERT INTO "own_labels" VALUES(4,'knownfail:widget-roll',0,1);
CREATE TABLE past_comments (
	id INTEGER NOT NULL, 
	repository_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	author TEXT NOT NULL, 
	body TEXT NOT NULL, 
	by_insider BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, thumbs_up INTEGER DEFAULT '0' NOT NULL, thumbs_down INTEGER DEFAULT '0' NOT NULL, 
	CONSTRAINT pk_past_comments PRIMARY KEY (id), 
	CONSTRAINT fk_past_comments_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "past_comments" VALUES(5000000013,5000000001,1,'maintainer','/knownfail learn widget-spin
cause: The wheel needs the spin module.
fix: Configure with `-DWITH_SPIN=ON`.
when: {gcc: ''<99''}
introduced: ***',1,'2026-12-30 11:04:33.000000',1,0);
INSERT INTO "past_comments" VALUES(5000000067,5000000001,2,'reporter','That helped.',0,'2026-12-30 11:04:34.000000',0,0);
INSERT INTO "past_comments" VALUES(5000000117,5000000001,4,'maintainer','/knownfail not widget-roll',1,'2026-12-30 11:04:35.000000',1,0);
INSERT INTO "past_comments" VALUES(5000000156,5000000001,5,'maintainer','/knownfail mute',1,'2026-12-30 11:04:36.000000',1,0);
CREATE TABLE past_threads (
	repository_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	title TEXT NOT NULL, 
	body TEXT NOT NULL, 
	author TEXT NOT NULL, 
	derivation TEXT NOT NULL, 
	closed_by TEXT NOT NULL, 
	base TEXT NOT NULL, 
	terms JSON NOT NULL, 
	facts JSON NOT NULL, 
	replies JSON NOT NULL, 
	files JSON NOT NULL, 
	approvers JSON NOT NULL, 
	updated_at DATETIME, 
	closed_at DATETIME, 
	merged_at DATETIME, 
	head TEXT, 
	merge_commit TEXT, 
	opened_at DATETIME NOT NULL, 
	draft BOOLEAN NOT NULL, 
	CONSTRAINT pk_past_threads PRIMARY KEY (repository_id, number), 
	CONSTRAINT fk_past_threads_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "past_threads" VALUES(5000000001,1,'issue','Build fails','在 commit 8366d9cdb26254821af23a3f938506a288654240 上编译失败，请问应该怎么解决这个问题：

```
[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o
/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```
','reporter','b8d91ee45a8c6852','','','["", "20487d6e2dd57d220816", "325ab79d29bb0f635d0b", "5bd5ec527e2e57c6285b", "build.make", "commit", "cxx", "dc26e082a59dfae97c54", "scope", "wheel.cc", "wheel.cc.o", "widget_spin", "\u4e0a\u7f16", "\u5728", "\u5e94\u8be5", "\u600e\u4e48", "\u89e3\u51b3", "\u8bd1\u5931", "\u8bf7\u95ee", "\u8d25", "\u8fd9\u4e2a", "\u95ee\u9898"]','{"commit": "8366d9cdb26254821af23a3f938506a288654240", "owner": "project", "submodules": "no", "file_owner": "project"}','[]','[]','[]','2026-12-30 11:04:33.000000',NULL,NULL,NULL,NULL,'2026-12-30 11:04:32.000000',0);
INSERT INTO "past_threads" VALUES(5000000001,2,'issue','Build fails','The build stops here:

```
[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o
/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```
','reporter','b8d91ee45a8c6852','','','["", "20487d6e2dd57d220816", "325ab79d29bb0f635d0b", "5bd5ec527e2e57c6285b", "build.make", "cxx", "dc26e082a59dfae97c54", "scope", "stop", "wheel.cc", "wheel.cc.o", "widget_spin"]','{"owner": "project", "submodules": "no", "file_owner": "project"}','[{"url": "http://127.0.0.1:33465/acme/widget/issues/2#issuecomment-5000000067", "author": "reporter", "body": "That helped.", "up": 0, "down": 0, "at": "2026-12-30T11:04:34+00:00"}]','[]','[]','2026-12-30 11:04:34.000000',NULL,NULL,NULL,NULL,'2026-12-30 11:04:33.000000',0);
INSERT INTO "past_threads" VALUES(5000000001,3,'issue','Build fails','The build stops here:

```
[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o
/home/me/widget/src/wheel.cc:12:5: error: ''widget_whirl'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```
','reporter','b8d91ee45a8c6852','maintainer','','["", "1c206ac62301c16f4f46", "20487d6e2dd57d220816", "325ab79d29bb0f635d0b", "build.make", "cxx", "eb1dc6bef0a2585a6302", "scope", "stop", "wheel.cc", "wheel.cc.o", "widget_whirl"]','{"owner": "project", "submodules": "no", "file_owner": "project"}','[]','[]','[]','2026-12-30 11:04:34.000000','2026-12-30 11:04:34.000000',NULL,NULL,NULL,'2026-12-30 11:04:34.000000',0);
INSERT INTO "past_threads" VALUES(5000000001,4,'issue','Build fails','The build stops here:

```
[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o
/home/me/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```
','reporter','b8d91ee45a8c6852','','','["", "20487d6e2dd57d220816", "325ab79d29bb0f635d0b", "5f9534423b8c97217cd7", "build.make", "cxx", "f2eaa640daf59a1f2a09", "scope", "stop", "wheel.cc", "wheel.cc.o", "widget_roll"]','{"owner": "project", "submodules": "no", "file_owner": "project"}','[]','[]','[]','2026-12-30 11:04:35.000000',NULL,NULL,NULL,NULL,'2026-12-30 11:04:34.000000',0);
INSERT INTO "past_threads" VALUES(5000000001,5,'issue','Build fails','The build stops here:

```
[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o
/home/me/widget/src/wheel.cc:12:5: error: ''widget_brake'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```
','reporter','b8d91ee45a8c6852','','','["", "20487d6e2dd57d220816", "325ab79d29bb0f635d0b", "build.make", "c4cb2bcb3b1b2aa369b1", "cxx", "e4c952c3311a76167703", "scope", "stop", "wheel.cc", "wheel.cc.o", "widget_brake"]','{"owner": "project", "submodules": "no", "file_owner": "project"}','[]','[]','[]','2026-12-30 11:04:36.000000',NULL,NULL,NULL,NULL,'2026-12-30 11:04:36.000000',0);
INSERT INTO "past_threads" VALUES(5000000001,6,'issue','Build fails','The build stops here:

```
[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o
/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```
','reporter','b8d91ee45a8c6852','','','["", "20487d6e2dd57d220816", "325ab79d29bb0f635d0b", "722ee5c905f45d5ebe6c", "acc20bb56ebf5d768f18", "build.make", "cxx", "scope", "stop", "wheel.cc", "wheel.cc.o", "widget_bell"]','{"owner": "project", "submodules": "no", "file_owner": "project"}','[]','[]','[]','2026-12-30 11:04:36.000000',NULL,NULL,NULL,NULL,'2026-12-30 11:04:36.000000',0);
INSERT INTO "past_threads" VALUES(5000000001,7,'issue','Build fails','The build stops here:

```
[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o
/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```
','reporter','b8d91ee45a8c6852','','','["", "20487d6e2dd57d220816", "325ab79d29bb0f635d0b", "722ee5c905f45d5ebe6c", "acc20bb56ebf5d768f18", "build.make", "cxx", "scope", "stop", "wheel.cc", "wheel.cc.o", "widget_bell"]','{"owner": "project", "submodules": "no", "file_owner": "project"}','[]','[]','[]','2026-12-30 11:04:37.000000',NULL,NULL,NULL,NULL,'2026-12-30 11:04:37.000000',0);
INSERT INTO "past_threads" VALUES(5000000001,8,'pull','Turn faster','','maintainer','b8d91ee45a8c6852','','main','["", "faster", "file:wheel.cc", "turn"]','{}','[]','["src/wheel.cc"]','[]','2026-12-30 11:04:37.000000','2026-12-30 11:04:37.000000','2026-12-30 11:04:37.000000','97f055fc3973da32fcb841a9397cd178f8722ebd','d63b37cb4033671f24918c4b20ae7dbd88cb40d3','2026-12-30 11:04:37.000000',0);
INSERT INTO "past_threads" VALUES(5000000001,9,'issue','Build fails','It stops:

```
[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o
/home/me/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```
','reporter','b8d91ee45a8c6852','','','["", "20487d6e2dd57d220816", "325ab79d29bb0f635d0b", "build.make", "cxx", "f130f11dcacb0734aa0d", "fd627dcc5b00169b21f5", "scope", "stop", "wheel.cc", "wheel.cc.o", "widget_turn"]','{"owner": "project", "submodules": "no", "file_owner": "project"}','[]','[]','[]','2026-12-30 11:04:39.000000',NULL,NULL,NULL,NULL,'2026-12-30 11:04:39.000000',0);
CREATE TABLE proposed_examples (
	issue_id INTEGER NOT NULL, 
	signature_id TEXT NOT NULL, 
	excerpt TEXT NOT NULL, 
	who TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_proposed_examples PRIMARY KEY (issue_id, signature_id), 
	CONSTRAINT fk_proposed_examples_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE
);
INSERT INTO "proposed_examples" VALUES(3,'widget-spin','/home/me/widget/src/wheel.cc:12:5: error: ''widget_whirl'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2','maintainer','2026-12-30 11:04:35.273288');
CREATE TABLE ratings (
	issue_id INTEGER NOT NULL, 
	signature_id TEXT NOT NULL, 
	up INTEGER NOT NULL, 
	down INTEGER NOT NULL, 
	CONSTRAINT pk_ratings PRIMARY KEY (issue_id, signature_id), 
	CONSTRAINT fk_ratings_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE
);
INSERT INTO "ratings" VALUES(2,'widget-spin',1,0);
CREATE TABLE replayed_issues (
	issue_id INTEGER NOT NULL, 
	failure_id INTEGER, 
	root TEXT NOT NULL, 
	"group" TEXT NOT NULL, 
	comment TEXT NOT NULL, 
	source TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	outcome TEXT NOT NULL, 
	CONSTRAINT pk_replayed_issues PRIMARY KEY (issue_id), 
	CONSTRAINT fk_replayed_issues_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE, 
	CONSTRAINT fk_replayed_issues_failure_id FOREIGN KEY(failure_id) REFERENCES failures (id) ON DELETE CASCADE
);
INSERT INTO "replayed_issues" VALUES(1,1,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope','5bd5ec527e2e57c6285b','<!-- knownfail:diagnosis -->
### 已知的构建问题

```text
/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
```

**可能的原因：** The wheel needs the spin module.

**受影响的提交：** 由 8366d9cdb26254821af23a3f938506a288654240 引入。你的提交 8366d9cdb26254821af23a3f938506a288654240 在此范围内。

**解决方法：** Configure with `-DWITH_SPIN=ON`.

<details><summary>匹配依据</summary>

- 你的报错与已知报错类型相同，且都涉及 `widget_spin`。两个报错都出现在 `wheel.cc` 中。特征 `widget-spin`。
- [日志位置](https://github.com/acme/widget/issues/1)

</details>

<sub>此为自动回复。补充了日志？评论 `/reanalyze` 即可重新分析。</sub>
<!-- knownfail-awaits 5071483018cd -->','taught','matched widget-spin','answered');
INSERT INTO "replayed_issues" VALUES(2,2,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope','5bd5ec527e2e57c6285b','<!-- knownfail:diagnosis -->
### Known build failure

```text
/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
```

**Likely cause.** The wheel needs the spin module.

**Affected commits.** Broken by 8366d9cdb26254821af23a3f938506a288654240. You state no commit, so 8366d9cdb26254821af23a3f938506a288654240 is assumed. It is in this range.

**Fix.** Configure with `-DWITH_SPIN=ON`.

<details><summary>Why this matched · seen in 1 other issue</summary>

- Your error and the known one are of the same kind, and both are about `widget_spin`. Both errors are in `wheel.cc`. Signature `widget-spin`.
- [Where it was pasted](https://github.com/acme/widget/issues/2)

</details>

<sub>Automated. Added more of the log? Comment `/reanalyze`.</sub>
<!-- knownfail-awaits 5071483018cd -->','taught','matched widget-spin','answered');
INSERT INTO "replayed_issues" VALUES(3,3,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_whirl'' was not declared in this scope','1c206ac62301c16f4f46','','','no signature matches the failure','silent');
INSERT INTO "replayed_issues" VALUES(4,4,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope','f2eaa640daf59a1f2a09','<!-- knownfail:diagnosis -->
### Known build failure

```text
/home/me/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope
```

**Fix.** Configure with `-DWITH_ROLL=ON`.

<details><summary>Why this matched</summary>

- Your error and the known one are of the same kind, and both are about `widget_roll`. Both errors are in `wheel.cc`. Signature `widget-roll`.
- [Where it was pasted](https://github.com/acme/widget/issues/4)

</details>

<sub>Automated. Added more of the log? Comment `/reanalyze`.</sub>
<!-- knownfail-awaits a09662cec904 -->','taught','matched widget-roll','answered');
INSERT INTO "replayed_issues" VALUES(5,5,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_brake'' was not declared in this scope','e4c952c3311a76167703','','','no signature matches the failure','silent');
INSERT INTO "replayed_issues" VALUES(6,6,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope','722ee5c905f45d5ebe6c','','','no signature matches the failure','silent');
INSERT INTO "replayed_issues" VALUES(7,7,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope','722ee5c905f45d5ebe6c','<!-- knownfail:diagnosis -->
### This error was reported before

```text
/home/me/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope
```

**Same error in** #6 (open)

**May be related:** #2

<details><summary>Why this matched · seen in 1 other issue</summary>

- #6: Your error and the known one are of the same kind, and both are about `widget_bell`.
- #2: Both reports mention `scope`, `stop`, `wheel.cc.o`, `wheel.cc`.
- Only a suspect for the break: d63b37cb4033671f24918c4b20ae7dbd88cb40d3. `Turn faster (#8)` changed `src/wheel.cc`.
- Only a suspect for the break: b7c6b152a4d6590c5a88433268a58782f6d54026. `Start` changed `src/wheel.cc`.
- [Where it was pasted](https://github.com/acme/widget/issues/7)

</details>

<sub>Automated. Added more of the log? Comment `/reanalyze`.</sub>
<!-- knownfail-awaits df604c1b4520 -->','earlier','an earlier issue has the same or a like failure','answered');
INSERT INTO "replayed_issues" VALUES(8,8,'/home/me/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope','f130f11dcacb0734aa0d','','','no signature matches the failure','silent');
CREATE TABLE repositories (
	id INTEGER NOT NULL, 
	installation_id INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	private BOOLEAN NOT NULL, 
	fork BOOLEAN NOT NULL, 
	forked_from JSON NOT NULL, 
	first_seen_at DATETIME NOT NULL, 
	caught_up_at DATETIME NOT NULL, 
	removed_at DATETIME, 
	config JSON NOT NULL, 
	file_shas JSON NOT NULL, 
	file_problems JSON NOT NULL, 
	files_read_at DATETIME, 
	signature_revision INTEGER NOT NULL, 
	shared BOOLEAN NOT NULL, 
	mirror_tried_at DATETIME, 
	mirror_problem TEXT NOT NULL, watching BOOLEAN DEFAULT 0 NOT NULL, default_branch TEXT DEFAULT '' NOT NULL, 
	CONSTRAINT pk_repositories PRIMARY KEY (id), 
	CONSTRAINT fk_repositories_installation_id FOREIGN KEY(installation_id) REFERENCES installations (id) ON DELETE CASCADE
);
INSERT INTO "repositories" VALUES(5000000001,0,'acme/widget',0,0,'[]','2026-12-30 11:04:32.359107','2026-12-30 11:04:32.359112',NULL,'{"labels": true}','{".github/knownfail.yml": "bb20785a17456ce3bf398aacfbef7317c630ca7e", ".github/knownfail/roll.yml": "e54311b6ac0413a7a575833a38e7cffd100a2c7e"}','{}','2026-12-30 11:04:32.425658',7,0,'2026-12-30 11:04:40.831399','',0,'main');
CREATE TABLE roles (
	repository_id INTEGER NOT NULL, 
	login TEXT NOT NULL, 
	role INTEGER NOT NULL, 
	asked_at DATETIME NOT NULL, 
	CONSTRAINT pk_roles PRIMARY KEY (repository_id, login), 
	CONSTRAINT fk_roles_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "roles" VALUES(5000000001,'maintainer',2,'2026-12-30 11:04:33.438846');
INSERT INTO "roles" VALUES(5000000001,'reporter',0,'2026-12-30 11:04:34.249598');
CREATE TABLE sign_in_links (
	digest TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_sign_in_links PRIMARY KEY (digest)
);
INSERT INTO "sign_in_links" VALUES('9a96766d2d5a2660c9174f1d352b25e67ed23dee2d83f43b3ad753e4537ffe77','2026-12-30 12:04:41.517110');
CREATE TABLE signature_changes (
	id INTEGER NOT NULL, 
	repository_id INTEGER NOT NULL, 
	signature_id TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	"before" JSON, 
	"after" JSON, 
	who TEXT NOT NULL, 
	issue_number INTEGER, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_signature_changes PRIMARY KEY (id), 
	CONSTRAINT fk_signature_changes_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "signature_changes" VALUES(1,5000000001,'widget-spin',2,'learn',NULL,'{"id": "widget-spin", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"], "when": {"gcc": "<99"}, "cause": "The wheel needs the spin module.", "fix": "Configure with `-DWITH_SPIN=ON`.", "range": {"introduced": ["8366d9cdb26254821af23a3f938506a288654240"], "confirmed": true}}','maintainer',1,'2026-12-30 11:04:33.374794');
INSERT INTO "signature_changes" VALUES(2,5000000001,'undeclared-widget-bell-efd8',3,'draft',NULL,'{"id": "undeclared-widget-bell-efd8", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','backfill',6,'2026-12-30 11:04:40.542746');
INSERT INTO "signature_changes" VALUES(3,5000000001,'undeclared-widget-turn-9f7d',4,'draft',NULL,'{"id": "undeclared-widget-turn-9f7d", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','backfill',9,'2026-12-30 11:04:40.597869');
INSERT INTO "signature_changes" VALUES(4,5000000001,'undeclared-widget-brake-d7c7',5,'draft',NULL,'{"id": "undeclared-widget-brake-d7c7", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_brake'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','backfill',5,'2026-12-30 11:04:40.647394');
INSERT INTO "signature_changes" VALUES(5,5000000001,'undeclared-widget-whirl-2fb9',6,'draft',NULL,'{"id": "undeclared-widget-whirl-2fb9", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_whirl'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','backfill',3,'2026-12-30 11:04:40.699183');
INSERT INTO "signature_changes" VALUES(6,5000000001,'undeclared-widget-roll-fab0',7,'draft',NULL,'{"id": "undeclared-widget-roll-fab0", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','backfill',4,'2026-12-30 11:04:40.752530');
CREATE TABLE signatures (
	repository_id INTEGER NOT NULL, 
	source TEXT NOT NULL, 
	id TEXT NOT NULL, 
	data JSON, 
	state TEXT NOT NULL, 
	path TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	fingerprints JSON, 
	derivation TEXT NOT NULL, 
	CONSTRAINT pk_signatures PRIMARY KEY (repository_id, source, id), 
	CONSTRAINT fk_signatures_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
);
INSERT INTO "signatures" VALUES(5000000001,'file','widget-roll','{"id": "widget-roll", "examples": ["[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o\n/home/me/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2\n"], "fix": "Configure with `-DWITH_ROLL=ON`."}','active','.github/knownfail/roll.yml',1,'{"examples": [[["f2eaa640daf59a1f2a09", "325ab79d29bb0f635d0b", "20487d6e2dd57d220816", "5f9534423b8c97217cd7"], ["name", "widget_roll", "nothing", "", ""], [], "", [["widget_roll", "was", "not", "declare", "in", "this", "scope"], ["widget_roll", "was", "not", "declare", "in", "this", "scope"], ["widget_roll"]], ["wheel.cc"], "wheel.cc:12", ["wheel.cc", "widget_roll", "wheel.cc.o"], "", ""]], "counterexamples": []}','b8d91ee45a8c6852');
INSERT INTO "signatures" VALUES(5000000001,'database','widget-spin','{"id": "widget-spin", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"], "when": {"gcc": "<99"}, "cause": "The wheel needs the spin module.", "fix": "Configure with `-DWITH_SPIN=ON`.", "range": {"introduced": ["8366d9cdb26254821af23a3f938506a288654240"], "confirmed": true}}','active','',2,'{"examples": [[["5bd5ec527e2e57c6285b", "325ab79d29bb0f635d0b", "20487d6e2dd57d220816", "dc26e082a59dfae97c54"], ["name", "widget_spin", "nothing", "", ""], [], "", [["widget_spin", "was", "not", "declare", "in", "this", "scope"], ["widget_spin", "was", "not", "declare", "in", "this", "scope"], ["widget_spin"]], ["wheel.cc"], "wheel.cc:12", ["wheel.cc", "widget_spin", "wheel.cc.o"], "", ""]], "counterexamples": []}','b8d91ee45a8c6852');
INSERT INTO "signatures" VALUES(5000000001,'database','undeclared-widget-bell-efd8','{"id": "undeclared-widget-bell-efd8", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_bell'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','draft','',3,'{"examples": [[["722ee5c905f45d5ebe6c", "325ab79d29bb0f635d0b", "20487d6e2dd57d220816", "acc20bb56ebf5d768f18"], ["name", "widget_bell", "nothing", "", ""], [], "", [["widget_bell", "was", "not", "declare", "in", "this", "scope"], ["widget_bell", "was", "not", "declare", "in", "this", "scope"], ["widget_bell"]], ["wheel.cc"], "wheel.cc:12", ["wheel.cc", "widget_bell", "wheel.cc.o"], "", ""]], "counterexamples": []}','b8d91ee45a8c6852');
INSERT INTO "signatures" VALUES(5000000001,'database','undeclared-widget-turn-9f7d','{"id": "undeclared-widget-turn-9f7d", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_turn'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','draft','',4,'{"examples": [[["f130f11dcacb0734aa0d", "325ab79d29bb0f635d0b", "20487d6e2dd57d220816", "fd627dcc5b00169b21f5"], ["name", "widget_turn", "nothing", "", ""], [], "", [["widget_turn", "was", "not", "declare", "in", "this", "scope"], ["widget_turn", "was", "not", "declare", "in", "this", "scope"], ["widget_turn"]], ["wheel.cc"], "wheel.cc:12", ["wheel.cc", "widget_turn", "wheel.cc.o"], "", ""]], "counterexamples": []}','b8d91ee45a8c6852');
INSERT INTO "signatures" VALUES(5000000001,'database','undeclared-widget-brake-d7c7','{"id": "undeclared-widget-brake-d7c7", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_brake'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','draft','',5,'{"examples": [[["e4c952c3311a76167703", "325ab79d29bb0f635d0b", "20487d6e2dd57d220816", "c4cb2bcb3b1b2aa369b1"], ["name", "widget_brake", "nothing", "", ""], [], "", [["widget_brake", "was", "not", "declare", "in", "this", "scope"], ["widget_brake", "was", "not", "declare", "in", "this", "scope"], ["widget_brake"]], ["wheel.cc"], "wheel.cc:12", ["wheel.cc", "widget_brake", "wheel.cc.o"], "", ""]], "counterexamples": []}','b8d91ee45a8c6852');
INSERT INTO "signatures" VALUES(5000000001,'database','undeclared-widget-whirl-2fb9','{"id": "undeclared-widget-whirl-2fb9", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_whirl'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','draft','',6,'{"examples": [[["1c206ac62301c16f4f46", "325ab79d29bb0f635d0b", "20487d6e2dd57d220816", "eb1dc6bef0a2585a6302"], ["name", "widget_whirl", "nothing", "", ""], [], "", [["widget_whirl", "was", "not", "declare", "in", "this", "scope"], ["widget_whirl", "was", "not", "declare", "in", "this", "scope"], ["widget_whirl"]], ["wheel.cc"], "wheel.cc:12", ["wheel.cc", "widget_whirl", "wheel.cc.o"], "", ""]], "counterexamples": []}','b8d91ee45a8c6852');
INSERT INTO "signatures" VALUES(5000000001,'database','undeclared-widget-roll-fab0','{"id": "undeclared-widget-roll-fab0", "state": "draft", "examples": ["/home/user/widget/src/wheel.cc:12:5: error: ''widget_roll'' was not declared in this scope\nmake[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1\nmake: *** [Makefile:91: all] Error 2"]}','draft','',7,'{"examples": [[["f2eaa640daf59a1f2a09", "325ab79d29bb0f635d0b", "20487d6e2dd57d220816", "5f9534423b8c97217cd7"], ["name", "widget_roll", "nothing", "", ""], [], "", [["widget_roll", "was", "not", "declare", "in", "this", "scope"], ["widget_roll", "was", "not", "declare", "in", "this", "scope"], ["widget_roll"]], ["wheel.cc"], "wheel.cc:12", ["wheel.cc", "widget_roll", "wheel.cc.o"], "", ""]], "counterexamples": []}','b8d91ee45a8c6852');
CREATE TABLE site_values (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	CONSTRAINT pk_site_values PRIMARY KEY (name)
);
INSERT INTO "site_values" VALUES('signing-key','d0daba25544c1195619b7fe60185866d1a7b3c58da9da794ac3252fa75bf0b14');
CREATE TABLE term_counts (
	repository_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	term TEXT NOT NULL, 
	threads INTEGER NOT NULL, 
	CONSTRAINT pk_term_counts PRIMARY KEY (repository_id, kind, term), 
	CONSTRAINT fk_term_counts_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "term_counts" VALUES(5000000001,'issue','',8);
INSERT INTO "term_counts" VALUES(5000000001,'issue','1c206ac62301c16f4f46',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','20487d6e2dd57d220816',8);
INSERT INTO "term_counts" VALUES(5000000001,'issue','325ab79d29bb0f635d0b',8);
INSERT INTO "term_counts" VALUES(5000000001,'issue','5bd5ec527e2e57c6285b',2);
INSERT INTO "term_counts" VALUES(5000000001,'issue','5f9534423b8c97217cd7',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','722ee5c905f45d5ebe6c',2);
INSERT INTO "term_counts" VALUES(5000000001,'issue','acc20bb56ebf5d768f18',2);
INSERT INTO "term_counts" VALUES(5000000001,'issue','build.make',8);
INSERT INTO "term_counts" VALUES(5000000001,'issue','c4cb2bcb3b1b2aa369b1',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','commit',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','cxx',8);
INSERT INTO "term_counts" VALUES(5000000001,'issue','dc26e082a59dfae97c54',2);
INSERT INTO "term_counts" VALUES(5000000001,'issue','e4c952c3311a76167703',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','eb1dc6bef0a2585a6302',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','f130f11dcacb0734aa0d',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','f2eaa640daf59a1f2a09',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','fd627dcc5b00169b21f5',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','scope',8);
INSERT INTO "term_counts" VALUES(5000000001,'issue','stop',7);
INSERT INTO "term_counts" VALUES(5000000001,'issue','wheel.cc',8);
INSERT INTO "term_counts" VALUES(5000000001,'issue','wheel.cc.o',8);
INSERT INTO "term_counts" VALUES(5000000001,'issue','widget_bell',2);
INSERT INTO "term_counts" VALUES(5000000001,'issue','widget_brake',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','widget_roll',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','widget_spin',2);
INSERT INTO "term_counts" VALUES(5000000001,'issue','widget_turn',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','widget_whirl',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','上编',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','在',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','应该',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','怎么',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','解决',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','译失',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','请问',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','败',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','这个',1);
INSERT INTO "term_counts" VALUES(5000000001,'issue','问题',1);
INSERT INTO "term_counts" VALUES(5000000001,'pull','',1);
INSERT INTO "term_counts" VALUES(5000000001,'pull','faster',1);
INSERT INTO "term_counts" VALUES(5000000001,'pull','file:wheel.cc',1);
INSERT INTO "term_counts" VALUES(5000000001,'pull','turn',1);
CREATE TABLE terms (
	repository_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	term TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	CONSTRAINT pk_terms PRIMARY KEY (repository_id, kind, term, number), 
	CONSTRAINT fk_terms_repository_id FOREIGN KEY(repository_id) REFERENCES repositories (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "terms" VALUES(5000000001,'issue','',1);
INSERT INTO "terms" VALUES(5000000001,'issue','',2);
INSERT INTO "terms" VALUES(5000000001,'issue','',3);
INSERT INTO "terms" VALUES(5000000001,'issue','',4);
INSERT INTO "terms" VALUES(5000000001,'issue','',5);
INSERT INTO "terms" VALUES(5000000001,'issue','',6);
INSERT INTO "terms" VALUES(5000000001,'issue','',7);
INSERT INTO "terms" VALUES(5000000001,'issue','',9);
INSERT INTO "terms" VALUES(5000000001,'issue','1c206ac62301c16f4f46',3);
INSERT INTO "terms" VALUES(5000000001,'issue','20487d6e2dd57d220816',1);
INSERT INTO "terms" VALUES(5000000001,'issue','20487d6e2dd57d220816',2);
INSERT INTO "terms" VALUES(5000000001,'issue','20487d6e2dd57d220816',3);
INSERT INTO "terms" VALUES(5000000001,'issue','20487d6e2dd57d220816',4);
INSERT INTO "terms" VALUES(5000000001,'issue','20487d6e2dd57d220816',5);
INSERT INTO "terms" VALUES(5000000001,'issue','20487d6e2dd57d220816',6);
INSERT INTO "terms" VALUES(5000000001,'issue','20487d6e2dd57d220816',7);
INSERT INTO "terms" VALUES(5000000001,'issue','20487d6e2dd57d220816',9);
INSERT INTO "terms" VALUES(5000000001,'issue','325ab79d29bb0f635d0b',1);
INSERT INTO "terms" VALUES(5000000001,'issue','325ab79d29bb0f635d0b',2);
INSERT INTO "terms" VALUES(5000000001,'issue','325ab79d29bb0f635d0b',3);
INSERT INTO "terms" VALUES(5000000001,'issue','325ab79d29bb0f635d0b',4);
INSERT INTO "terms" VALUES(5000000001,'issue','325ab79d29bb0f635d0b',5);
INSERT INTO "terms" VALUES(5000000001,'issue','325ab79d29bb0f635d0b',6);
INSERT INTO "terms" VALUES(5000000001,'issue','325ab79d29bb0f635d0b',7);
INSERT INTO "terms" VALUES(5000000001,'issue','325ab79d29bb0f635d0b',9);
INSERT INTO "terms" VALUES(5000000001,'issue','5bd5ec527e2e57c6285b',1);
INSERT INTO "terms" VALUES(5000000001,'issue','5bd5ec527e2e57c6285b',2);
INSERT INTO "terms" VALUES(5000000001,'issue','5f9534423b8c97217cd7',4);
INSERT INTO "terms" VALUES(5000000001,'issue','722ee5c905f45d5ebe6c',6);
INSERT INTO "terms" VALUES(5000000001,'issue','722ee5c905f45d5ebe6c',7);
INSERT INTO "terms" VALUES(5000000001,'issue','acc20bb56ebf5d768f18',6);
INSERT INTO "terms" VALUES(5000000001,'issue','acc20bb56ebf5d768f18',7);
INSERT INTO "terms" VALUES(5000000001,'issue','build.make',1);
INSERT INTO "terms" VALUES(5000000001,'issue','build.make',2);
INSERT INTO "terms" VALUES(5000000001,'issue','build.make',3);
INSERT INTO "terms" VALUES(5000000001,'issue','build.make',4);
INSERT INTO "terms" VALUES(5000000001,'issue','build.make',5);
INSERT INTO "terms" VALUES(5000000001,'issue','build.make',6);
INSERT INTO "terms" VALUES(5000000001,'issue','build.make',7);
INSERT INTO "terms" VALUES(5000000001,'issue','build.make',9);
INSERT INTO "terms" VALUES(5000000001,'issue','c4cb2bcb3b1b2aa369b1',5);
INSERT INTO "terms" VALUES(5000000001,'issue','commit',1);
INSERT INTO "terms" VALUES(5000000001,'issue','cxx',1);
INSERT INTO "terms" VALUES(5000000001,'issue','cxx',2);
INSERT INTO "terms" VALUES(5000000001,'issue','cxx',3);
INSERT INTO "terms" VALUES(5000000001,'issue','cxx',4);
INSERT INTO "terms" VALUES(5000000001,'issue','cxx',5);
INSERT INTO "terms" VALUES(5000000001,'issue','cxx',6);
INSERT INTO "terms" VALUES(5000000001,'issue','cxx',7);
INSERT INTO "terms" VALUES(5000000001,'issue','cxx',9);
INSERT INTO "terms" VALUES(5000000001,'issue','dc26e082a59dfae97c54',1);
INSERT INTO "terms" VALUES(5000000001,'issue','dc26e082a59dfae97c54',2);
INSERT INTO "terms" VALUES(5000000001,'issue','e4c952c3311a76167703',5);
INSERT INTO "terms" VALUES(5000000001,'issue','eb1dc6bef0a2585a6302',3);
INSERT INTO "terms" VALUES(5000000001,'issue','f130f11dcacb0734aa0d',9);
INSERT INTO "terms" VALUES(5000000001,'issue','f2eaa640daf59a1f2a09',4);
INSERT INTO "terms" VALUES(5000000001,'issue','fd627dcc5b00169b21f5',9);
INSERT INTO "terms" VALUES(5000000001,'issue','scope',1);
INSERT INTO "terms" VALUES(5000000001,'issue','scope',2);
INSERT INTO "terms" VALUES(5000000001,'issue','scope',3);
INSERT INTO "terms" VALUES(5000000001,'issue','scope',4);
INSERT INTO "terms" VALUES(5000000001,'issue','scope',5);
INSERT INTO "terms" VALUES(5000000001,'issue','scope',6);
INSERT INTO "terms" VALUES(5000000001,'issue','scope',7);
INSERT INTO "terms" VALUES(5000000001,'issue','scope',9);
INSERT INTO "terms" VALUES(5000000001,'issue','stop',2);
INSERT INTO "terms" VALUES(5000000001,'issue','stop',3);
INSERT INTO "terms" VALUES(5000000001,'issue','stop',4);
INSERT INTO "terms" VALUES(5000000001,'issue','stop',5);
INSERT INTO "terms" VALUES(5000000001,'issue','stop',6);
INSERT INTO "terms" VALUES(5000000001,'issue','stop',7);
INSERT INTO "terms" VALUES(5000000001,'issue','stop',9);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc',1);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc',2);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc',3);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc',4);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc',5);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc',6);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc',7);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc',9);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc.o',1);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc.o',2);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc.o',3);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc.o',4);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc.o',5);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc.o',6);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc.o',7);
INSERT INTO "terms" VALUES(5000000001,'issue','wheel.cc.o',9);
INSERT INTO "terms" VALUES(5000000001,'issue','widget_bell',6);
INSERT INTO "terms" VALUES(5000000001,'issue','widget_bell',7);
INSERT INTO "terms" VALUES(5000000001,'issue','widget_brake',5);
INSERT INTO "terms" VALUES(5000000001,'issue','widget_roll',4);
INSERT INTO "terms" VALUES(5000000001,'issue','widget_spin',1);
INSERT INTO "terms" VALUES(5000000001,'issue','widget_spin',2);
INSERT INTO "terms" VALUES(5000000001,'issue','widget_turn',9);
INSERT INTO "terms" VALUES(5000000001,'issue','widget_whirl',3);
INSERT INTO "terms" VALUES(5000000001,'issue','上编',1);
INSERT INTO "terms" VALUES(5000000001,'issue','在',1);
INSERT INTO "terms" VALUES(5000000001,'issue','应该',1);
INSERT INTO "terms" VALUES(5000000001,'issue','怎么',1);
INSERT INTO "terms" VALUES(5000000001,'issue','解决',1);
INSERT INTO "terms" VALUES(5000000001,'issue','译失',1);
INSERT INTO "terms" VALUES(5000000001,'issue','请问',1);
INSERT INTO "terms" VALUES(5000000001,'issue','败',1);
INSERT INTO "terms" VALUES(5000000001,'issue','这个',1);
INSERT INTO "terms" VALUES(5000000001,'issue','问题',1);
INSERT INTO "terms" VALUES(5000000001,'pull','',8);
INSERT INTO "terms" VALUES(5000000001,'pull','faster',8);
INSERT INTO "terms" VALUES(5000000001,'pull','file:wheel.cc',8);
INSERT INTO "terms" VALUES(5000000001,'pull','turn',8);
CREATE TABLE troubles (
	kind TEXT NOT NULL, 
	repository_id INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_troubles PRIMARY KEY (kind, repository_id)
);
INSERT INTO "troubles" VALUES('wrong_secret',0,'2026-12-30 11:04:41.524934');
CREATE TABLE visits (
	digest TEXT NOT NULL, 
	login TEXT, 
	expires_at DATETIME NOT NULL, 
	CONSTRAINT pk_visits PRIMARY KEY (digest)
);
INSERT INTO "visits" VALUES('4e055a17c7ec1215e839adbde04d4f89a266fea72ccb9a84cde4d3760b13270e','maintainer','2027-01-06 11:04:41.517177');
CREATE TABLE whole_bodies (
	issue_id INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	CONSTRAINT pk_whole_bodies PRIMARY KEY (issue_id), 
	CONSTRAINT fk_whole_bodies_issue_id FOREIGN KEY(issue_id) REFERENCES issues (id) ON DELETE CASCADE
);
INSERT INTO "whole_bodies" VALUES(1,'The build stops here:

```
[ 40%] Building CXX object src/CMakeFiles/widget.dir/wheel.cc.o
/home/me/widget/src/wheel.cc:12:5: error: ''widget_spin'' was not declared in this scope
make[2]: *** [src/CMakeFiles/widget.dir/build.make:76: src/CMakeFiles/widget.dir/wheel.cc.o] Error 1
make: *** [Makefile:91: all] Error 2
```
');
CREATE TABLE writes (
	id INTEGER NOT NULL, 
	installation_id INTEGER NOT NULL, 
	repository_id INTEGER NOT NULL, 
	job_id INTEGER NOT NULL, 
	person TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	CONSTRAINT pk_writes PRIMARY KEY (id)
);
INSERT INTO "writes" VALUES(1,0,5000000001,2,'maintainer','2026-12-30 11:04:33.604069');
INSERT INTO "writes" VALUES(2,0,5000000001,2,'maintainer','2026-12-30 11:04:33.651344');
INSERT INTO "writes" VALUES(3,0,5000000001,2,'maintainer','2026-12-30 11:04:33.686036');
INSERT INTO "writes" VALUES(4,0,5000000001,4,'reporter','2026-12-30 11:04:34.043504');
INSERT INTO "writes" VALUES(5,0,5000000001,4,'reporter','2026-12-30 11:04:34.078439');
INSERT INTO "writes" VALUES(6,0,5000000001,6,'reporter','2026-12-30 11:04:35.197402');
INSERT INTO "writes" VALUES(7,0,5000000001,6,'reporter','2026-12-30 11:04:35.242006');
INSERT INTO "writes" VALUES(8,0,5000000001,6,'maintainer','2026-12-30 11:04:35.753783');
INSERT INTO "writes" VALUES(9,0,5000000001,6,'maintainer','2026-12-30 11:04:35.778310');
INSERT INTO "writes" VALUES(10,0,5000000001,6,'maintainer','2026-12-30 11:04:35.796240');
INSERT INTO "writes" VALUES(11,0,5000000001,7,'maintainer','2026-12-30 11:04:36.560569');
INSERT INTO "writes" VALUES(12,0,5000000001,9,'reporter','2026-12-30 11:04:37.329676');
INSERT INTO "writes" VALUES(13,0,5000000001,9,'','2026-12-30 11:04:39.207983');
INSERT INTO "writes" VALUES(14,0,5000000001,12,'reporter','2026-12-30 11:04:39.797131');
CREATE INDEX ix_writes_installation_id_at ON writes (installation_id, at);
CREATE INDEX ix_writes_job_id_at ON writes (job_id, at);
CREATE INDEX ix_writes_person_at ON writes (person, at);
CREATE INDEX ix_repositories_installation_id ON repositories (installation_id);
CREATE INDEX ix_repositories_name ON repositories (name);
CREATE INDEX ix_repositories_shared ON repositories (shared);
CREATE INDEX ix_issues_repository_id_checked_at ON issues (repository_id, checked_at);
CREATE INDEX ix_jobs_due_at ON jobs (due_at);
CREATE INDEX ix_past_comments_repository_id_number ON past_comments (repository_id, number);
CREATE INDEX ix_signature_changes_repository_id_signature_id ON signature_changes (repository_id, signature_id);
CREATE INDEX ix_signatures_repository_id_revision ON signatures (repository_id, revision);
CREATE INDEX ix_signatures_derivation ON signatures (derivation);
CREATE INDEX ix_command_runs_issue_id ON command_runs (issue_id);
CREATE INDEX ix_deliveries_done_at ON deliveries (done_at);
CREATE INDEX ix_deliveries_job_id_done_at ON deliveries (job_id, done_at);
CREATE INDEX ix_deliveries_repository_id_id ON deliveries (repository_id, id);
CREATE INDEX ix_failures_derivation ON failures (derivation);
CREATE INDEX ix_failures_issue_id ON failures (issue_id);
CREATE INDEX ix_failures_repository_id_sameness_issue_id ON failures (repository_id, sameness, issue_id);
CREATE INDEX ix_failures_repository_id_signature_id_issue_id ON failures (repository_id, signature_id, issue_id);
CREATE INDEX ix_failure_keys_repository_id_key_sameness_failure_id ON failure_keys (repository_id, "key", sameness, failure_id);
CREATE INDEX ix_dashboard_groups ON failures (repository_id, sameness, verdict, seen_at, building, severity, issue_id);
CREATE INDEX ix_dashboard_sightings ON failures (repository_id, signature_id, verdict, seen_at, building, severity, issue_id);
CREATE INDEX ix_dashboard_weeks ON failures (repository_id, seen_at, verdict, building, severity, issue_id);
CREATE INDEX ix_dashboard_regressions ON failures (repository_id, regression, signature_id, issue_id);
CREATE INDEX ix_issues_derivation ON issues (derivation);
CREATE INDEX ix_past_threads_repository_id_kind_closed_at_number ON past_threads (repository_id, kind, closed_at, number);
CREATE INDEX ix_past_threads_derivation ON past_threads (derivation);
CREATE INDEX ix_mentions_repository_id_number ON mentions (repository_id, number);
CREATE INDEX ix_given_advice_issue_id ON given_advice (issue_id);
CREATE INDEX ix_given_advice_key ON given_advice ("key");
CREATE INDEX ix_given_advice_response ON given_advice (response);
CREATE INDEX ix_ci_runs_repository_id_branch ON ci_runs (repository_id, branch);
CREATE INDEX ix_ci_logs_repository_id_read_at ON ci_logs (repository_id, read_at);
CREATE INDEX ix_ci_failures_repository_id ON ci_failures (repository_id);
CREATE INDEX ix_ci_hits_failure_id ON ci_hits (failure_id);
CREATE INDEX ix_replayed_issues_failure_id ON replayed_issues (failure_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('ci_failures',1);
COMMIT;

-- A synthetic store in the first released format. Never regenerate it.
BEGIN TRANSACTION;
CREATE TABLE access_log (
	seq INTEGER NOT NULL,
	tenant TEXT NOT NULL,
	at TEXT NOT NULL,
	actor TEXT NOT NULL,
	action TEXT NOT NULL,
	patient_id TEXT NOT NULL,
	PRIMARY KEY (seq)
);
INSERT INTO "access_log" VALUES(1,'local','2026-12-25T13:08:59.319486Z','Practitioner/attending','read Task','asked');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE audits (
	seq INTEGER NOT NULL,
	id TEXT NOT NULL,
	tenant TEXT NOT NULL,
	at TEXT NOT NULL,
	patient_id TEXT NOT NULL,
	fhir_server TEXT NOT NULL,
	prescriber TEXT NOT NULL,
	hook_instance TEXT NOT NULL,
	regimen TEXT NOT NULL,
	label TEXT,
	review_id TEXT,
	review_key TEXT,
	alerted INTEGER NOT NULL,
	report_json TEXT NOT NULL,
	case_json TEXT NOT NULL,
	PRIMARY KEY (seq)
);
INSERT INTO "audits" VALUES(1,'1fd9ed4a-db71-4ad8-969e-1bd091efc618','local','2026-12-25T13:08:59.289500Z','approved','https://ehr.example.org/fhir','Practitioner/fellow','','|erlotinib|','unsupported','b38f0d1f-af1f-43f9-b24d-4af418c6afaa','d84ec7ebc13b1765088be0d1eaae004249d44628814e082a49c4d58fd190030c',1,'{"case_id":"approved","as_of":"2026-03-02","label":"unsupported","reason":"EGFR exon 20 insertion resists it.","versions":{"software":"0.1.0","knowledge":"k","knowledge_date":"2026-03-02","policy":"clinical","policy_hash":"p"},"regimen":["erlotinib"],"order_sources":["MedicationRequest/1"],"findings":[{"code":"resistance","message":"It matters.","label":"unsupported","rule":"r1"}],"basis":["EGFR exon 20 insertion"]}','{"case_id":"approved","as_of":"2026-03-02","patient":{"id":"approved","name":"Synthetic Zzyzx"},"orders":[{"drug":"erlotinib"}]}');
INSERT INTO "audits" VALUES(4,'5973ad14-1e8c-465e-b45d-5df02e26f454','local','2026-12-25T13:08:59.308702Z','asked','https://ehr.example.org/fhir','Practitioner/fellow','','|erlotinib|','unsupported','3d5f5afd-1d74-4ebc-823d-14e793d7baed','4141d6af0640c245054b501f6f64000977ff0ed55d365511226955c45dcbbb9b',1,'{"case_id":"asked","as_of":"2026-03-02","label":"unsupported","reason":"EGFR exon 20 insertion resists it.","versions":{"software":"0.1.0","knowledge":"k","knowledge_date":"2026-03-02","policy":"clinical","policy_hash":"p"},"regimen":["erlotinib"],"order_sources":["MedicationRequest/1"],"findings":[{"code":"resistance","message":"It matters.","label":"unsupported","rule":"r1"}],"basis":["EGFR exon 20 insertion"]}','{"case_id":"asked","as_of":"2026-03-02","patient":{"id":"asked","name":"Synthetic Zzyzx"},"orders":[{"drug":"erlotinib"}]}');
INSERT INTO "audits" VALUES(6,'bf47e466-1fff-4901-b56d-dc8ada22e831','local','2026-12-25T13:08:59.317272Z','asked','https://ehr.example.org/fhir','Practitioner/fellow','','|erlotinib|','supported',NULL,NULL,0,'{"case_id":"asked","as_of":"2026-03-02","label":"supported","reason":"EGFR exon 20 insertion resists it.","versions":{"software":"0.1.0","knowledge":"k","knowledge_date":"2026-03-02","policy":"clinical","policy_hash":"p"},"regimen":["erlotinib"],"order_sources":["MedicationRequest/1"],"basis":["EGFR exon 20 insertion"]}','{"case_id":"asked","as_of":"2026-03-02","patient":{"id":"asked","name":"Synthetic Zzyzx"},"orders":[{"drug":"erlotinib"}]}');
CREATE TABLE events (
	seq INTEGER NOT NULL,
	review_id TEXT NOT NULL,
	tenant TEXT NOT NULL,
	at TEXT NOT NULL,
	actor TEXT NOT NULL,
	reason TEXT NOT NULL,
	action TEXT,
	until TEXT,
	audit_id TEXT,
	waited_seconds BIGINT,
	PRIMARY KEY (seq)
);
INSERT INTO "events" VALUES(3,'b38f0d1f-af1f-43f9-b24d-4af418c6afaa','local','2026-12-25T13:08:59.302205Z','Practitioner/attending','Seen.','approve','2027-03-25T13:08:59.302205Z',NULL,0);
INSERT INTO "events" VALUES(5,'3d5f5afd-1d74-4ebc-823d-14e793d7baed','local','2026-12-25T13:08:59.315176Z','Practitioner/attending','Seen.','ask',NULL,NULL,NULL);
INSERT INTO "events" VALUES(7,'3d5f5afd-1d74-4ebc-823d-14e793d7baed','local','2026-12-25T13:08:59.317272Z','','',NULL,NULL,'bf47e466-1fff-4901-b56d-dc8ada22e831',NULL);
CREATE TABLE expiring (
	key_hash TEXT NOT NULL,
	value TEXT NOT NULL,
	expires_at TEXT NOT NULL,
	PRIMARY KEY (key_hash)
)
 WITHOUT ROWID

;
CREATE TABLE feedback (
	seq INTEGER NOT NULL,
	audit_seq BIGINT NOT NULL,
	audit_id TEXT NOT NULL,
	tenant TEXT NOT NULL,
	at TEXT NOT NULL,
	outcome TEXT NOT NULL,
	timestamp TEXT NOT NULL,
	reason TEXT NOT NULL,
	comment TEXT NOT NULL,
	PRIMARY KEY (seq)
);
INSERT INTO "feedback" VALUES(2,1,'1fd9ed4a-db71-4ad8-969e-1bd091efc618','local','2026-12-25T13:08:59.293218Z','overridden','','','Café board');
CREATE TABLE findings (
	seq INTEGER NOT NULL,
	position INTEGER NOT NULL,
	tenant TEXT NOT NULL,
	at TEXT NOT NULL,
	patient_id TEXT NOT NULL,
	code TEXT NOT NULL,
	rule TEXT NOT NULL,
	alerted INTEGER NOT NULL,
	PRIMARY KEY (seq, position)
)
 WITHOUT ROWID

;
INSERT INTO "findings" VALUES(1,0,'local','2026-12-25T13:08:59.289500Z','approved','resistance','r1',1);
INSERT INTO "findings" VALUES(4,0,'local','2026-12-25T13:08:59.308702Z','asked','resistance','r1',1);
CREATE TABLE history (
	seq INTEGER NOT NULL,
	kind TEXT NOT NULL,
	hash TEXT NOT NULL,
	PRIMARY KEY (seq)
);
INSERT INTO "history" VALUES(1,'audits','f2dd17c5361c6162a168cb055edaa054ee988cb59763fb75cc64455b0cd0d2a2');
INSERT INTO "history" VALUES(2,'feedback','67981e4058e298301a63aac3c6ff9cae834b009bb702890d3ae0c5ffc05ed991');
INSERT INTO "history" VALUES(3,'events','be7a38668617b6c101bb2728a7c40e8b595ea048ce6aaeb94d3c14e102c311d5');
INSERT INTO "history" VALUES(4,'audits','2d2417a37243bf141d2146d34f6adcdac288d8fbf1efb8f3b0d77d226cfa6c90');
INSERT INTO "history" VALUES(5,'events','e7ef1c7d8d3b2fc22ebbc1a836b7bc87732ecc8deca94d944efb99fb6e264fd5');
INSERT INTO "history" VALUES(6,'audits','13b564961f54daa153b89f29b38ab4f451ef2c59e6524cd209df4e4d903b1795');
INSERT INTO "history" VALUES(7,'events','5b3451d044718de982234079d5098f83aa31e0a46fafae95784a4ab16488314f');
CREATE TABLE history_head (
	id INTEGER NOT NULL,
	seq BIGINT NOT NULL,
	hash TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "history_head" VALUES(1,7,'5b3451d044718de982234079d5098f83aa31e0a46fafae95784a4ab16488314f');
CREATE TABLE reviews (
	seq INTEGER NOT NULL,
	id TEXT NOT NULL,
	tenant TEXT NOT NULL,
	at TEXT NOT NULL,
	patient_id TEXT NOT NULL,
	fhir_server TEXT NOT NULL,
	regimen TEXT NOT NULL,
	review_key TEXT NOT NULL,
	status TEXT NOT NULL,
	urgency INTEGER NOT NULL,
	closed INTEGER NOT NULL,
	decision_seq BIGINT,
	PRIMARY KEY (seq)
);
INSERT INTO "reviews" VALUES(1,'b38f0d1f-af1f-43f9-b24d-4af418c6afaa','local','2026-12-25T13:08:59.289500Z','approved','https://ehr.example.org/fhir','|erlotinib|','d84ec7ebc13b1765088be0d1eaae004249d44628814e082a49c4d58fd190030c','approved',0,1,3);
INSERT INTO "reviews" VALUES(4,'3d5f5afd-1d74-4ebc-823d-14e793d7baed','local','2026-12-25T13:08:59.308702Z','asked','https://ehr.example.org/fhir','|erlotinib|','4141d6af0640c245054b501f6f64000977ff0ed55d365511226955c45dcbbb9b','information-requested',0,0,5);
CREATE UNIQUE INDEX audits_id ON audits (id);
CREATE INDEX audits_review ON audits (review_id);
CREATE INDEX audits_time ON audits (at, tenant, label);
CREATE INDEX findings_patient ON findings (patient_id, seq);
CREATE INDEX findings_code ON findings (code, seq);
CREATE UNIQUE INDEX reviews_id ON reviews (id);
CREATE INDEX reviews_patient ON reviews (patient_id);
CREATE INDEX reviews_worklist ON reviews (closed, urgency, seq, tenant, status, at, regimen);
CREATE UNIQUE INDEX reviews_one_open ON reviews (review_key) WHERE closed = 0;
CREATE INDEX events_review ON events (review_id);
CREATE INDEX feedback_audit ON feedback (audit_seq);
CREATE INDEX expiring_time ON expiring (expires_at);
COMMIT;

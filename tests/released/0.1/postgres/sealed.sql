SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA tacenda;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE tacenda.account_users (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    "user" text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.admissions (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    epoch bigint NOT NULL
);
CREATE TABLE tacenda.agents (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    type bigint NOT NULL,
    self text NOT NULL COLLATE pg_catalog."C",
    principal text NOT NULL COLLATE pg_catalog."C",
    recall_unknown bigint NOT NULL,
    active bigint NOT NULL,
    stamp bigint NOT NULL
);
CREATE TABLE tacenda.audit (
    org text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    at bigint NOT NULL,
    event text NOT NULL COLLATE pg_catalog."C",
    fields text NOT NULL COLLATE pg_catalog."C",
    previous text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.backfill_findings (
    org text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    number bigint NOT NULL,
    member bigint NOT NULL,
    place text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    rule text NOT NULL COLLATE pg_catalog."C",
    message text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.backfill_moved (
    org text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    item text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.backfilled_spaces (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    shared bigint NOT NULL
);
CREATE TABLE tacenda.class_anchors (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    anchor bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL
);
CREATE TABLE tacenda.classes (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    content bigint NOT NULL,
    unknown bigint NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    audience text NOT NULL COLLATE pg_catalog."C",
    room text NOT NULL COLLATE pg_catalog."C",
    origin text NOT NULL COLLATE pg_catalog."C",
    epoch bigint NOT NULL,
    broadcast bigint NOT NULL
);
CREATE TABLE tacenda.conversations (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    epoch bigint NOT NULL,
    stamp bigint NOT NULL,
    personal_only bigint NOT NULL
);
CREATE TABLE tacenda.delegations (
    org text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    "user" text NOT NULL COLLATE pg_catalog."C",
    delegate text NOT NULL COLLATE pg_catalog."C",
    session text NOT NULL COLLATE pg_catalog."C",
    actions text NOT NULL COLLATE pg_catalog."C",
    spaces text NOT NULL COLLATE pg_catalog."C",
    expires bigint NOT NULL
);
CREATE TABLE tacenda.derivations (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    derived text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.doomed_keys (
    org text NOT NULL COLLATE pg_catalog."C",
    epoch bigint NOT NULL,
    key_check text NOT NULL COLLATE pg_catalog."C",
    organisation_only bigint NOT NULL
);
CREATE TABLE tacenda.enrolments (
    org text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    public_key bytea NOT NULL,
    since bigint NOT NULL,
    former text NOT NULL COLLATE pg_catalog."C",
    settled bigint NOT NULL,
    recoverable_until bigint NOT NULL,
    mac text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.entries (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    seq bigint NOT NULL,
    memory text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    kind bigint NOT NULL,
    author text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    shape bigint NOT NULL,
    ceiling bigint NOT NULL,
    speakers text NOT NULL COLLATE pg_catalog."C",
    inherited bigint NOT NULL,
    bound text NOT NULL COLLATE pg_catalog."C",
    first_seq bigint NOT NULL,
    written_at bigint NOT NULL,
    key_epoch bigint NOT NULL,
    words bigint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    body bytea NOT NULL,
    dimensions bigint NOT NULL,
    embedding bytea NOT NULL
);
CREATE TABLE tacenda.epoch_readers (
    org text NOT NULL COLLATE pg_catalog."C",
    reader text NOT NULL COLLATE pg_catalog."C",
    epoch bigint NOT NULL
);
CREATE TABLE tacenda.evidence (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    shape bigint NOT NULL,
    has_visibility bigint NOT NULL,
    visibility bigint NOT NULL,
    workspace text NOT NULL COLLATE pg_catalog."C",
    external bigint NOT NULL,
    complete bigint NOT NULL,
    readers text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.holds (
    org text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.index_blocks (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C",
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    documents bigint NOT NULL,
    postings bytea NOT NULL
);
CREATE TABLE tacenda.index_buckets (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    bucket bigint NOT NULL,
    terms bytea NOT NULL
);
CREATE TABLE tacenda.index_totals (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    documents bigint NOT NULL,
    tokens bigint NOT NULL,
    sealed bigint NOT NULL,
    embedded bigint NOT NULL,
    voices bigint NOT NULL,
    buckets bigint NOT NULL,
    bucket_bytes bigint NOT NULL
);
CREATE TABLE tacenda.index_voices (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    voice bigint NOT NULL,
    documents bigint NOT NULL,
    tokens bigint NOT NULL,
    embedded bigint NOT NULL
);
CREATE TABLE tacenda.invitations (
    org text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    expires bigint NOT NULL,
    mac text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.item_blocks (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C",
    first_seq bigint NOT NULL,
    last_seq bigint NOT NULL,
    documents bigint NOT NULL,
    postings bytea NOT NULL
);
CREATE TABLE tacenda.item_buckets (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    bucket bigint NOT NULL,
    terms bytea NOT NULL
);
CREATE TABLE tacenda.item_classes (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    tags bytea NOT NULL,
    broadcast bigint NOT NULL
);
CREATE TABLE tacenda.item_digests (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    seq bigint NOT NULL,
    item text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.item_lineage (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    derived text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.item_requests (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    item text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL
);
CREATE TABLE tacenda.item_revisions (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    item text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    class_no bigint NOT NULL,
    seq bigint NOT NULL,
    author text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    state bigint NOT NULL
);
CREATE TABLE tacenda.item_totals (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    documents bigint NOT NULL,
    tokens bigint NOT NULL,
    sealed bigint NOT NULL,
    embedded bigint NOT NULL,
    voices bigint NOT NULL,
    buckets bigint NOT NULL,
    bucket_bytes bigint NOT NULL
);
CREATE TABLE tacenda.item_voices (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    voice bigint NOT NULL,
    documents bigint NOT NULL,
    tokens bigint NOT NULL,
    embedded bigint NOT NULL
);
CREATE TABLE tacenda.items (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    class_no bigint NOT NULL,
    seq bigint NOT NULL,
    item text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    author text NOT NULL COLLATE pg_catalog."C",
    editor text NOT NULL COLLATE pg_catalog."C",
    through text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    memory_class text NOT NULL COLLATE pg_catalog."C",
    ceiling bigint NOT NULL,
    speakers text NOT NULL COLLATE pg_catalog."C",
    inherited bigint NOT NULL,
    bound text NOT NULL COLLATE pg_catalog."C",
    first_seq bigint NOT NULL,
    sources text NOT NULL COLLATE pg_catalog."C",
    written_at bigint NOT NULL,
    key_epoch bigint NOT NULL,
    words bigint NOT NULL,
    metadata bytea NOT NULL,
    body bytea NOT NULL,
    dimensions bigint NOT NULL,
    embedding bytea NOT NULL
);
CREATE TABLE tacenda.key_epochs (
    org text NOT NULL COLLATE pg_catalog."C",
    epoch bigint NOT NULL,
    agent text NOT NULL COLLATE pg_catalog."C",
    domain text NOT NULL COLLATE pg_catalog."C",
    generation bigint NOT NULL,
    readers text NOT NULL COLLATE pg_catalog."C",
    rooms text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    personal bigint NOT NULL,
    complete bigint NOT NULL,
    key_check text NOT NULL COLLATE pg_catalog."C",
    mac text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.key_uses (
    org text NOT NULL COLLATE pg_catalog."C",
    epoch bigint NOT NULL,
    first_seq bigint NOT NULL
);
CREATE TABLE tacenda.latest_epochs (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    domain text NOT NULL COLLATE pg_catalog."C",
    epoch bigint NOT NULL
);
CREATE TABLE tacenda.link_claims (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    known text NOT NULL COLLATE pg_catalog."C",
    purpose bigint NOT NULL,
    claimant text NOT NULL COLLATE pg_catalog."C",
    expires bigint NOT NULL
);
CREATE TABLE tacenda.link_periods (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    until bigint NOT NULL,
    member text NOT NULL COLLATE pg_catalog."C",
    since bigint NOT NULL
);
CREATE TABLE tacenda.links (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    sponsor text NOT NULL COLLATE pg_catalog."C",
    since bigint NOT NULL,
    person text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.operator_posts (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    assigned bigint NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.operators (
    org text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    role bigint NOT NULL
);
CREATE TABLE tacenda.origins (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    memory text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.requests (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    hash text NOT NULL COLLATE pg_catalog."C",
    operation bigint NOT NULL,
    memory text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    band bigint NOT NULL
);
CREATE TABLE tacenda.revisions (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    memory text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    class_no bigint NOT NULL,
    seq bigint NOT NULL,
    author text NOT NULL COLLATE pg_catalog."C",
    first_seq bigint NOT NULL,
    state bigint NOT NULL
);
CREATE TABLE tacenda.roster (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.routed_items (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    item text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.sequences (
    org text NOT NULL COLLATE pg_catalog."C",
    last bigint NOT NULL
);
CREATE TABLE tacenda.shared_items (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    item text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.space_grants (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL COLLATE pg_catalog."C",
    actions text NOT NULL COLLATE pg_catalog."C",
    expires bigint NOT NULL,
    giving_user text NOT NULL COLLATE pg_catalog."C",
    giving_agent text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.space_members (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    member text NOT NULL COLLATE pg_catalog."C",
    content bigint NOT NULL,
    governance bigint NOT NULL
);
CREATE TABLE tacenda.space_registry (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.space_settings (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    state bigint NOT NULL,
    path bigint NOT NULL,
    organisation_wide bigint NOT NULL,
    sealed bigint NOT NULL,
    owning_users text NOT NULL COLLATE pg_catalog."C",
    owning_agents text NOT NULL COLLATE pg_catalog."C",
    description text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.space_ties (
    org text NOT NULL COLLATE pg_catalog."C",
    party text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.spaces (
    org text NOT NULL COLLATE pg_catalog."C",
    space text NOT NULL COLLATE pg_catalog."C",
    stamp bigint NOT NULL
);
CREATE TABLE tacenda.tacenda_format (
    holds text NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE tacenda.tallies (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    activity bigint NOT NULL,
    account text NOT NULL COLLATE pg_catalog."C",
    second bigint NOT NULL,
    count bigint NOT NULL
);
CREATE TABLE tacenda.tokens (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    purpose bigint NOT NULL,
    hash text NOT NULL COLLATE pg_catalog."C",
    holder text NOT NULL COLLATE pg_catalog."C",
    expires bigint NOT NULL
);
CREATE TABLE tacenda.unfinished_copies (
    org text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    copied bigint NOT NULL
);
CREATE TABLE tacenda.waivers (
    org text NOT NULL COLLATE pg_catalog."C",
    agent text NOT NULL COLLATE pg_catalog."C",
    conversation text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.workspaces (
    org text NOT NULL COLLATE pg_catalog."C",
    workspace text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE tacenda.writers (
    org text NOT NULL COLLATE pg_catalog."C"
);
COPY tacenda.account_users (org, agent, account, "user") FROM stdin;
default	aide	ada	ada
\.
COPY tacenda.admissions (org, agent, account, conversation, epoch) FROM stdin;
default	aide	cam	team	3
\.
COPY tacenda.agents (org, agent, type, self, principal, recall_unknown, active, stamp) FROM stdin;
default	aide	1	bot\n	ada	0	1	-6514116200743576228
\.
COPY tacenda.audit (org, seq, at, event, fields, previous, hash) FROM stdin;
default	1	1798365678626	keys.created			762934fed6dfe3c7137da95fe6f7f84a9720c0029991f9f6165ac68d60c92ca5
default	2	1798365678628	agent.configured	agent\taide\ntype\tassistant\nrecall_unknown\tfalse\nself\tbot\n	762934fed6dfe3c7137da95fe6f7f84a9720c0029991f9f6165ac68d60c92ca5	5a9e1ff375d8eee4e111f13e809c9567cd8e7b035a0c8c06a506edfaef74fec4
default	3	1798365678630	binding.offered	agent\taide\naccount\tada\n	5a9e1ff375d8eee4e111f13e809c9567cd8e7b035a0c8c06a506edfaef74fec4	d84c2a1a0a392d7bdb2015ac337c3b0df5a491759d2bed0dc34d83ae81b262d5
default	4	1798365678633	binding.made	agent\taide\nactor\tada\n	d84c2a1a0a392d7bdb2015ac337c3b0df5a491759d2bed0dc34d83ae81b262d5	bf795ab9ed9aad7477ec4a30f8e20b7a2f27ef051855a159fb38d31a9347c8ba
default	5	1798365678634	conversation.reported	agent\taide\nconversation\tdm\nepoch\t1\nshape\tdirect\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t1\n	bf795ab9ed9aad7477ec4a30f8e20b7a2f27ef051855a159fb38d31a9347c8ba	f665de4334198aee23bed7159bcfb5bc3278f502534801d3dbdfb5a6f637c9c7
default	6	1798365678637	conversation.reported	agent\taide\nconversation\tphone\nepoch\t1\nshape\tdirect\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t1\n	f665de4334198aee23bed7159bcfb5bc3278f502534801d3dbdfb5a6f637c9c7	b7ac133c9ecf491f6a2e775ca9d24814e5f8098039e8432b6b17284947bb39c6
default	7	1798365678638	conversation.reported	agent\taide\nconversation\tben\nepoch\t1\nshape\tdirect\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t1\n	b7ac133c9ecf491f6a2e775ca9d24814e5f8098039e8432b6b17284947bb39c6	e686f9f9739b3d788cb639c08ce6cfd4f5e8c7a2cbd384020288639af881be53
default	8	1798365678640	conversation.reported	agent\taide\nconversation\tteam\nepoch\t1\nshape\tgroup\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t2\n	e686f9f9739b3d788cb639c08ce6cfd4f5e8c7a2cbd384020288639af881be53	5b24731d4a2ca3d0767c10f703ca01cbb5cd781dc69b6a48d21e1a6912432d13
default	9	1798365678641	conversation.reported	agent\taide\nconversation\tgeneral\nepoch\t1\nshape\tchannel\nvisibility\tworkspace\nworkspace\tacme\nexternal\tfalse\ncomplete\tfalse\nreaders\t0\n	5b24731d4a2ca3d0767c10f703ca01cbb5cd781dc69b6a48d21e1a6912432d13	37bb3e00e6dfd264442622c04f9476f913101f4d4d83d0bd19ace08af78e7105
default	10	1798365678642	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	37bb3e00e6dfd264442622c04f9476f913101f4d4d83d0bd19ace08af78e7105	06659d7add60a4945478fc9991cda6ac1e10d84185892fadb6e1170893ac9c13
default	11	1798365678645	memory.remembered	agent\taide\nactor\tada\nconversation\tdm\nmemory\tt77yx7tfv6cavzfqa2g80q64\nrevision\t1\nband\tconfidential\n	06659d7add60a4945478fc9991cda6ac1e10d84185892fadb6e1170893ac9c13	87145276e8816231ded8b2db0150711d26f645721196aa3a4d5332c966ea5da2
default	12	1798365678655	verdict	agent\taide\nactor\tben\nconversation\tteam\nverdict\tengage\nrule\tanyone\nband\tconfidential\n	87145276e8816231ded8b2db0150711d26f645721196aa3a4d5332c966ea5da2	8773baf250c407e50c36a63131b4deb9c0d551b939f40c28215a884e20186abd
default	13	1798365678656	memory.remembered	agent\taide\nactor\tben\nconversation\tteam\nmemory\t79fbpvscf7pbhkprd5hcq9bx\nrevision\t1\nband\tconfidential\n	8773baf250c407e50c36a63131b4deb9c0d551b939f40c28215a884e20186abd	591a349c92415f0f2d76908a679f0084c946a25f3d55737d33f8a58910b00c12
default	14	1798365678659	verdict	agent\taide\nactor\tben\nconversation\tteam\nverdict\tengage\nrule\tanyone\nband\tconfidential\n	591a349c92415f0f2d76908a679f0084c946a25f3d55737d33f8a58910b00c12	5ef3427e0ff3de66da6cd526ef011981bbf6dbfc797749e2ceb0cfeaecd187f2
default	15	1798365678660	memory.revised	agent\taide\nactor\tben\nconversation\tteam\nmemory\t79fbpvscf7pbhkprd5hcq9bx\nrevision\t2\nband\tconfidential\n	5ef3427e0ff3de66da6cd526ef011981bbf6dbfc797749e2ceb0cfeaecd187f2	0857feb5a23cfaefad0dba6d65e34b1370777b7a1b9f9600d4c5ac439af4ea31
default	16	1798365678664	verdict	agent\taide\nactor\tben\nconversation\tgeneral\nverdict\tengage\nrule\tanyone\nband\tworkspace\n	0857feb5a23cfaefad0dba6d65e34b1370777b7a1b9f9600d4c5ac439af4ea31	de629b2b5624535487eb2b94a2f191591e51ca90d8ff0fb092ac6a107a7a6590
default	17	1798365678665	memory.remembered	agent\taide\nactor\tben\nconversation\tgeneral\nmemory\t5s6h91twrfccfm7dw5m1f74h\nrevision\t1\nband\tworkspace\n	de629b2b5624535487eb2b94a2f191591e51ca90d8ff0fb092ac6a107a7a6590	d6b76cff73fd19ada6de01f29246a2091e5f9eb61d7cc2c0d86d5220d0de8cf2
default	18	1798365678671	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	d6b76cff73fd19ada6de01f29246a2091e5f9eb61d7cc2c0d86d5220d0de8cf2	8202611383deecdc1a3d23263f1c15d171d2478591b49f73684bc164fa96b5e5
default	19	1798365678672	memory.remembered	agent\taide\nactor\tada\nconversation\tdm\nmemory\t3mwep01pfaej4gzqqw9p27p1\nrevision\t1\nband\tconfidential\n	8202611383deecdc1a3d23263f1c15d171d2478591b49f73684bc164fa96b5e5	de92a3c0bc179d6cb8baa6e01b166ca1e016388dcd846df4839f7b9179de4606
default	20	1798365678675	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	de92a3c0bc179d6cb8baa6e01b166ca1e016388dcd846df4839f7b9179de4606	932a6d9086150c786c03ec9361880384a93b309f4970476fc6acd2d6585d685e
default	21	1798365678676	memory.forgotten	agent\taide\nactor\tada\nconversation\tdm\nmemory\t3mwep01pfaej4gzqqw9p27p1\nitems\t1\n	932a6d9086150c786c03ec9361880384a93b309f4970476fc6acd2d6585d685e	4e113e6fa2659fb3fc29d3776adcf43ebf053c6a346f51d731a56d0079027927
default	22	1798365678681	memory.derived	agent\taide\nmemory\tw4yb8x762qrmqxpqryzpagqb\nrevision\t1\nband\tconfidential\nsources\t2\n	4e113e6fa2659fb3fc29d3776adcf43ebf053c6a346f51d731a56d0079027927	eb324ffc243831e8491a7dbfef3b3cc08f5188fcfdb0a91f82a22197f8fddc92
default	23	1798365678688	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	eb324ffc243831e8491a7dbfef3b3cc08f5188fcfdb0a91f82a22197f8fddc92	03eb4bef1a6b184bed0693638ab19c6a6647b970d0ebddf5e725244a00814dd8
default	24	1798365678689	memory.remembered	agent\taide\nactor\tada\nconversation\tdm\nmemory\t4fmtv6h6fkwepvz4vqcnn27d\nrevision\t1\nband\tconfidential\n	03eb4bef1a6b184bed0693638ab19c6a6647b970d0ebddf5e725244a00814dd8	1249ed9aa3963afa1c27fee867d9b4b427ea4dbee6adcc1d2eb4e69e5560f16b
default	25	1798365678693	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	1249ed9aa3963afa1c27fee867d9b4b427ea4dbee6adcc1d2eb4e69e5560f16b	07e0a232880cb72c98df9bd7b51262203fa30974c66af183c5c46da040750809
default	26	1798365678694	memory.shared	agent\taide\nactor\tada\nconversation\tdm\nmemory\tprxqr1yvtq5419q9jsw3sjd9\nrevision\t1\nband\tconfidential\nsource\t4fmtv6h6fkwepvz4vqcnn27d\naccount\tada\naccount\tben\n	07e0a232880cb72c98df9bd7b51262203fa30974c66af183c5c46da040750809	d6918ad8acb0557bd75c1202f8f3f060120f56fb2ac23744227d3cf7e4ef6211
default	27	1798365678700	verdict	agent\taide\nactor\tben\nconversation\tteam\nverdict\tengage\nrule\tanyone\nband\tconfidential\n	d6918ad8acb0557bd75c1202f8f3f060120f56fb2ac23744227d3cf7e4ef6211	0899c6ee82be4552919ec84f14fa79ffb88c4d9680de8e5823ba7212c34e7e29
default	28	1798365678707	conversation.reported	agent\taide\nconversation\tteam\nepoch\t2\nshape\tgroup\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t3\n	0899c6ee82be4552919ec84f14fa79ffb88c4d9680de8e5823ba7212c34e7e29	793cc6218a1e21f5c0eb33a2dbc9f060c1080c48f3e20dcef6f482773d5ba1c2
default	29	1798365678709	admission.granted	agent\taide\nconversation\tteam\naccount\tcam\n	793cc6218a1e21f5c0eb33a2dbc9f060c1080c48f3e20dcef6f482773d5ba1c2	aaeef0930185091b66121b8ae71813b1dc74bdc5f3946475683ca82d0c3b9a0f
default	30	1798365678711	link.asked	agent\taide\nactor\tada2\nconversation\tphone\n	aaeef0930185091b66121b8ae71813b1dc74bdc5f3946475683ca82d0c3b9a0f	f0f3fbcfba885be7eb8536d4a3e625f0a23310950c71b76fce1a5fd3d6c94c91
default	31	1798365678714	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	f0f3fbcfba885be7eb8536d4a3e625f0a23310950c71b76fce1a5fd3d6c94c91	dce746ecfaa1c19549f1e3c7eb8e96ef1c70e28daf681fe2081cd65c75e0eaf2
default	32	1798365678715	link.claimed	agent\taide\nactor\tada\nconversation\tdm\naccount\tada2\n	dce746ecfaa1c19549f1e3c7eb8e96ef1c70e28daf681fe2081cd65c75e0eaf2	f21738c7b099724c8de2103fb86c7e1a035350e60d39ea365aea7e7e19a17d47
default	33	1798365678719	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	f21738c7b099724c8de2103fb86c7e1a035350e60d39ea365aea7e7e19a17d47	56f5986377c7319726af2b9cd889fdb6c46048848be71d7d933ddb9cb5d6e2dc
default	34	1798365678720	link.made	agent\taide\nactor\tada\naccount\tada2\n	56f5986377c7319726af2b9cd889fdb6c46048848be71d7d933ddb9cb5d6e2dc	d930e5bf5bb56c7368723a4dd20f97be106b022f72d7fc6eb1bf9053d15ce462
default	35	1798365678723	operator.appointed	operator\tolga\nrole\towner\n	d930e5bf5bb56c7368723a4dd20f97be106b022f72d7fc6eb1bf9053d15ce462	a085eb2eedb347c6466a3d976accfcbc90af09816a3a1ca20b0b0107df078a69
default	36	1798365678726	hold.placed	operator\tolga\nhold\tcase\nagent\taide\nconversation\tteam\n	a085eb2eedb347c6466a3d976accfcbc90af09816a3a1ca20b0b0107df078a69	c49fa36f785b4468d0d05403dfcb317d674889154ee78e89b792176e544bc5a3
default	37	1798365678729	space.created	agent\tops\nrank\tadmin\nspace\tu_ada\nowner\tuser:ada\n	c49fa36f785b4468d0d05403dfcb317d674889154ee78e89b792176e544bc5a3	3e8007d152bcaca7f280051864ef3eb44c61e0bc6f3682a33b6837fb643d4751
default	38	1798365678733	item.added	user\tada\nspace\tu_ada\nitem\t4tssme8kmct6yn0t0vfdxx3y\nrevision\t1\n	3e8007d152bcaca7f280051864ef3eb44c61e0bc6f3682a33b6837fb643d4751	86473fbb3c633b28abce814a73c740334a9ee82e1214f474ea360bedfd56d816
default	39	1798365678744	space.created	agent\tops\nrank\tadmin\nspace\tt_core\nmember\tuser:ben\nroles\tcontributor/none\nmember\tuser:ada\nroles\teditor/manager\n	86473fbb3c633b28abce814a73c740334a9ee82e1214f474ea360bedfd56d816	05b0f44d0f03a9a6076424656ad3e6eee09f18f706318ac646d9b97d72cb4cdf
default	40	1798365678747	item.added	user\tben\nspace\tt_core\nitem\tqxcmxbbm5sw28qh5ztnv3bb0\nrevision\t1\n	05b0f44d0f03a9a6076424656ad3e6eee09f18f706318ac646d9b97d72cb4cdf	afac75ea7e36e5490513a01e5438f0024a2c307742759d412a5976d4af89c948
default	41	1798365678751	grant.given	user\tada\nspace\tt_core\ngrant\t14gcx59mc0mm66x0c3mxakcn\nholder\tuser:eve\naction\tread\n	afac75ea7e36e5490513a01e5438f0024a2c307742759d412a5976d4af89c948	667033d332fa073e77d0d55eb29c937b17410c4551ef72ca90961c26690342f3
default	42	1798365678754	user.mapped	agent\taide\naccount\tada\nuser\tada\n	667033d332fa073e77d0d55eb29c937b17410c4551ef72ca90961c26690342f3	7d38248d66056592e0cd2b1ba24af615a1d730f5404c7b385eef57f299bed11d
default	43	1798365678762	history.imported	agent\taide\nstored\t100\nrepeated\t0\nobserved\t0\nrefused\t0\n	7d38248d66056592e0cd2b1ba24af615a1d730f5404c7b385eef57f299bed11d	09ceea18f5a12fc76e85987d9c2adfaa6b2885eedb2d4d44a057bb84bd4a9b67
default	44	1798365678952	key.invited	account\tada\n	09ceea18f5a12fc76e85987d9c2adfaa6b2885eedb2d4d44a057bb84bd4a9b67	111ca92ffb95a173304694f4a1142fdd7ad2fe4b48b9aac9a227678b29143aac
default	45	1798365679141	key.enrolled	account\tada\nkey\tad145a6cc2933c593da2d0c2fad4079651d0adc6af05decee7f90fed030e05f4\n	111ca92ffb95a173304694f4a1142fdd7ad2fe4b48b9aac9a227678b29143aac	386bbd78a5e47a975b4fa5e98ae78e88f146260a3395f405f27d39ed20a15cd8
default	46	1798365679161	key.rewrapped	account\tada\nwraps\t5\nlocked\t0\n	386bbd78a5e47a975b4fa5e98ae78e88f146260a3395f405f27d39ed20a15cd8	3f64229749be19b11ef7179ecfcd2ff18ae121f606bf80b654a02b20b6a8a45e
\.
COPY tacenda.backfill_findings (org, source, number, member, place, space, rule, message) FROM stdin;
\.
COPY tacenda.backfill_moved (org, name, digest, item) FROM stdin;
\.
COPY tacenda.backfilled_spaces (org, space, shared) FROM stdin;
\.
COPY tacenda.class_anchors (org, agent, anchor, name, class_no) FROM stdin;
default	aide	0	2a52ca15367126654081691535c68300c711629badb44d8eb50a0d2373df7be8	1
default	aide	6	dm	1
default	aide	3	ada	1
default	aide	0	7ae957f3b2bf9a1a9b9abb00aca6d06cf5174cddd5dbe40cc0bc9cfda41c449e	3
default	aide	6	team	3
default	aide	3	ada	3
default	aide	3	ben	3
default	aide	0	fe73932d798789327ab23b5791682c220d72285c2d7e69633152b5894c3e95dc	6
default	aide	2	acme	6
default	aide	0	ef616e3e6064123488926a80dac812699e878de483356495d9b9bda3ccdf8728	9
default	aide	6		9
default	aide	3	ada	9
default	aide	0	c91298af466337e75fb2781fe262fa98c1112a88af19067b7a4a42fda95bbdc4	12
default	aide	6		12
default	aide	3	ada	12
default	aide	3	ben	12
default	aide	0	c2745e5a20d2a669fbd569e866618357c82b0b66347a26030f66f9631497aaa6	14
default	aide	5	team	14
\.
COPY tacenda.classes (org, agent, class_no, content, unknown, workspace, audience, room, origin, epoch, broadcast) FROM stdin;
default	aide	1	0	0		ada\n		dm	1	0
default	aide	3	0	0		ada\nben\n		team	1	0
default	aide	6	0	0	acme				0	1
default	aide	9	0	0		ada\n			0	0
default	aide	12	0	0		ada\nben\n			0	1
default	aide	14	1	0		ada\nben\n		team	1	0
\.
COPY tacenda.conversations (org, agent, conversation, epoch, stamp, personal_only) FROM stdin;
default	aide	dm	1	5486640844369858423	0
default	aide	phone	1	1272169589080887319	0
default	aide	ben	1	5748307636511980699	0
default	aide	general	1	7244884056926674306	0
default	aide	team	3	2043623998832349213	0
\.
COPY tacenda.delegations (org, name, "user", delegate, session, actions, spaces, expires) FROM stdin;
\.
COPY tacenda.derivations (org, agent, source, derived) FROM stdin;
default	aide	79fbpvscf7pbhkprd5hcq9bx	w4yb8x762qrmqxpqryzpagqb
default	aide	t77yx7tfv6cavzfqa2g80q64	w4yb8x762qrmqxpqryzpagqb
default	aide	4fmtv6h6fkwepvz4vqcnn27d	prxqr1yvtq5419q9jsw3sjd9
\.
COPY tacenda.doomed_keys (org, epoch, key_check, organisation_only) FROM stdin;
\.
COPY tacenda.enrolments (org, account, key, public_key, since, former, settled, recoverable_until, mac) FROM stdin;
default	ada	ad145a6cc2933c593da2d0c2fad4079651d0adc6af05decee7f90fed030e05f4	\\xec340cb8b1340bf92fcd4b6fa2ea529d2cc286c72dd92205b6d5296be59bea95a8a4f10fd3e08ef99831e70a7ea80575b9b3479fb887d0d98e425875a2217e8b48c2733752b7b83d624a8ef7eb70df62b080d730d16b0e7243785179561438705b20626f94a8cf421e9f9440d9e1120c09ba2a5a449ea008b341921f9249b1f40240c926e536653602c3ebe8a3f3b4b817043fca431e7cd027f605c3261ca4f37c6d04d5c8938960b34c96cfdbb2bd165087d8c5aff16895991ee383259b6767c2677e4042493d303273eb7c2207a8384410bcb3975ff7819ac24bc9949f045425d45ca91f360e60d60c609b789e6607b7a6535e558a258609f5747855027b19367c7da60ea5795adaf4a5dce307a1aa994c624176124545cc3f8a9a8718fa0b4b30014d9304116850bf67105023106228b22979498a9c2db7819181003a28636a5457b0b1306fe4152886d01d36378c40786720017f7705a2242823b57238ae04ce985887ad976fc644621d4154b7e2c1f536ab6d2a1cdc084c2b54765637a85b5a036dea71a282b9469a2c6db03e5ab40fde954b61995cf1b911e689b12c6c9a42e95d9c2a38a54786c02aae0ff64c9732aff13106882cc18e97a6278933a2a8c5deb567bea4befb5c3e0dc14f64e23fde5028726b73a448869640b1b6e18b3610812a1a76a977841ad7b08fc6c81791bf946a15fdfc475529755f77a2a344a4397599766455706537b2dc74d23872f1027ee68b8c40a167f3d723df32aaf8a6a4b4071a4620bebd1912f32900b4d4b1ed112363bb8d22d94dd6a5679722b136ba84d6b074503b20961a8eaea929f80469a5e71a9e9b65dad22611a3a2b1e27bbf681faa823277a485b5e78fd899b5a59916ff3cc160e214257bba354abbdcab8231e31ece31a371bb872fbb97eaec5126b6a28819c313f9872bd5b5b0c887e336099554ba53ec9a779bbbbe8349ed2678044977a4972046211b507a876397b7c410956471741014754778107fa6ba5241af4ebccee499c7db24a171a10a2044443b77acca67238158b452e15d2a2857aa76a20128860a95c756a8684a626f5a8b281d45b6bd576029d63debb6916a4c6f8e197799f13ea48645d960841a3284a5d26ef564b3a0c00e70ba6ebbe63bc0bb6628873ce429267526691702120ac247be1c5ceaa726474c1a6a806a2fc14a3c807dcceba78c7239d4ea19951a9d0d60be9d480d56f7c5f299bab1a35c84199e1269b906182ee45a8faec8b56c46a5085873abd200ff1b32efa903b9aaa6f317725907965b537d80877810a9b9710a4a55673d38145e7446bc465424c7e2c6ee9b9f5c42981c064512031ffda62ff8bb945dd0562c139823b925586c7066b49f8f983537c64ccaec0c53dc76786ba339b929a629c60dc2b599aa957ec116b0fc550d27669d467c261b2b3bb733e68b1fdf2c49004762f4e9a7d505115106c6c337394aa60d68260de22b814df876ef7a17a2e35ad744307c427230a48eccbaa2c6c65e9305cbb799534d7c3de6737b11b5b394d016de77733f1a5ff8a6cf8f53ae2b56313fa336c5546db9d43dd84a9ad67b1175baca65eb89b919628499cdcac90a3c9b72144211c27a984194892482af704168d5184c7e9a300f990d5f8ae4d52d21d8e240d63db2cce5347b338600019b4ea19c2040d8f0299e843ef1c96644bff4d5933586c7259e4e215e05	1798365679141		1	0	4b713f6504232ef61c7c0e5f01d84fb720ef941dc1ae44f4866a9490230e9126
\.
COPY tacenda.entries (org, agent, class_no, seq, memory, revision, kind, author, conversation, shape, ceiling, speakers, inherited, bound, first_seq, written_at, key_epoch, words, subject, body, dimensions, embedding) FROM stdin;
default	aide	1	2	t77yx7tfv6cavzfqa2g80q64	1	0	ada	dm	0	2		0		2	1798365678645	1673844515362826945	5		\\x0198413d78b58a87dd95bf5428e5fbbc42b75409bc519bb0fe1a5f343c14f44ab89a23a3d387a2caba0ecdaa66860e7b985449af880457c8be1a643dd076115a248b1aac1181ba5b86d99d8349365ded63a1d29f3be4a456f60212e5ca39c82aca348c8028721e296831e2dc4a10595b28439715fb01a1	3	\\x
default	aide	3	4	79fbpvscf7pbhkprd5hcq9bx	1	0	ben	team	1	2		0		4	1798365678656	4596829179004466357	5		\\x017d272cb6a78c6de8867401567876f7da160e687e9fe01ea7f3301fa8c6a99bb22129865592da3a4638398d5c71535369af3d24747c4a078106e54a5631a62e4442d0d21a22fd67a8f5be0b9d5f635110902bd439b8f915cc5a49a45ec4da2e01d0bb65ee	0	\\x
default	aide	3	5	79fbpvscf7pbhkprd5hcq9bx	2	0	ben	team	1	2		0		5	1798365678660	4596829179004466357	5		\\x01b06c8ea5177ec2e8c4569dcfa45b77649d14f4927f80c24a19b8776886446909f33518466dddfba07564efafa4fda0fc1b3108986825bfab2a550fe1ad1586421233e239e94bcc14fc30cc66c79b5e79861ec70e95dbdb98244b409155a33e1b25fd4ba981ddd05152fe4af93102	3	\\x
default	aide	6	7	5s6h91twrfccfm7dw5m1f74h	1	0	ben	general	2	0		0		7	1798365678665	0	0		\\x436166c3a92066c3bc7220e69db1e4baac206c61756e6368	3	\\x00000000000000000000803f
default	aide	9	10	w4yb8x762qrmqxpqryzpagqb	1	3			2	2		0		10	1798365678681	6319214214565400011	4		\\x018a59f1cb01916080a20cdc3106d6d78d5c5eefee18ece3647fee3f85d871ac46cc8e8f63ba0e74cebca7dc0ec759877e9586efa5e838640bbd5361e53a33afddd646d21f748dba7851040a6681731a6682acfcaee94f810a752b920a8d4fe2	0	\\x
default	aide	1	11	4fmtv6h6fkwepvz4vqcnn27d	1	0	ada	dm	0	2		0		11	1798365678689	1673844515362826945	2		\\x01145a908dfd2f4d28ef36510d84e6d0b21e5a15433c509efe3cbd36ad7401db8e2f9938ca3cf4a9ada289e5705175b3b468efa5c1274b7ccf9692e701f1fde987caeea54ea5a5edef49c35b90ca9456116a34ca1e	0	\\x
default	aide	12	13	prxqr1yvtq5419q9jsw3sjd9	1	4	ada	dm	0	2		0		13	1798365678694	5588250323081144997	2		\\x01795accf1936e8b4b7fd9cfdd3a982cebcb2727cca8166c6c9b99a7c31f6c235df4caf4c54929dec7384bb5de820a296a9bf815496d5ee60db194209f69cfba0b5004b345015dfbff5d9e26ea269c36ff34973b4c	0	\\x
default	aide	14	15	3hp4xt7arzjhwwwbf13syjht	1	1	ben	team	1	2		0		15	1798365678700	4596829179004466357	0		\\x0131b4be860d93792fa1210e75f518227164603576b3e63c1062ef979c52b5d31aa46168ca6333e7d119fb3ee37cb1b36fc0d8b8154c2ccf0eda4808738c95ab7cf656deabb400b19aa229194eca624feebc36accd1c77a10a3a	0	\\x
default	aide	14	16	86pqj0kj3n3xw1cj3xynbbme	1	2	ben	team	1	2		0		16	1798365678704	4596829179004466357	0		\\x01e5a81d1b592cd7a5dec215df7c9f7eb33ffdfdba7a9f03ae55f291d3926ae479055d870c51ba3845ac00c3b60e0009441f867d40c86b9d55b732b010dbd41d305402a2d9b681f549dc5f2256f339db2ea85196c9	0	\\x
default	aide	6	22	pf9nf0mq74sh6wsqjr2k271d	1	0	ben	general	2	0		0		22	1798365678762	0	0		\\x66696c6c65722030	0	\\x
default	aide	6	23	9efhc86w5hgb28pa8vhhm08y	1	0	ben	general	2	0		0		23	1798365678762	0	0		\\x66696c6c65722031	0	\\x
default	aide	6	24	g9ens734at772zhw4f804fet	1	0	ben	general	2	0		0		24	1798365678762	0	0		\\x66696c6c65722032	0	\\x
default	aide	6	25	ncz80ntndsvv1fepwy7zpsbn	1	0	ben	general	2	0		0		25	1798365678762	0	0		\\x66696c6c65722033	0	\\x
default	aide	6	26	5zwze55d05c7my5gjpf2kd19	1	0	ben	general	2	0		0		26	1798365678762	0	0		\\x66696c6c65722034	0	\\x
default	aide	6	27	9xsqe5vfcyd0v4st4gnngtyz	1	0	ben	general	2	0		0		27	1798365678762	0	0		\\x66696c6c65722035	0	\\x
default	aide	6	28	twa5stc4nympr9d9jv1bw9re	1	0	ben	general	2	0		0		28	1798365678762	0	0		\\x66696c6c65722036	0	\\x
default	aide	6	29	vcmnafcdmsmmnbf6e7z21twn	1	0	ben	general	2	0		0		29	1798365678762	0	0		\\x66696c6c65722037	0	\\x
default	aide	6	30	j8z1zsb01sw5rt7sx6c0ppy7	1	0	ben	general	2	0		0		30	1798365678762	0	0		\\x66696c6c65722038	0	\\x
default	aide	6	31	dx4tbh7mmd2bvq920gdcknpg	1	0	ben	general	2	0		0		31	1798365678762	0	0		\\x66696c6c65722039	0	\\x
default	aide	6	32	drzy8ey2g2wnpwkgpg5krb86	1	0	ben	general	2	0		0		32	1798365678762	0	0		\\x66696c6c6572203130	0	\\x
default	aide	6	33	kvjbfm81c4t7nd8mrj69qrvf	1	0	ben	general	2	0		0		33	1798365678762	0	0		\\x66696c6c6572203131	0	\\x
default	aide	6	34	81wt9a2672kj22vpefh0ns9p	1	0	ben	general	2	0		0		34	1798365678762	0	0		\\x66696c6c6572203132	0	\\x
default	aide	6	35	g3sjq2gvw90jvpkh502nj4ey	1	0	ben	general	2	0		0		35	1798365678762	0	0		\\x66696c6c6572203133	0	\\x
default	aide	6	36	m6wan50ny466kb0kekqe57gw	1	0	ben	general	2	0		0		36	1798365678762	0	0		\\x66696c6c6572203134	0	\\x
default	aide	6	37	7k1k7enms2qpsrwwj5amb7tt	1	0	ben	general	2	0		0		37	1798365678762	0	0		\\x66696c6c6572203135	0	\\x
default	aide	6	38	a8zdrrprq381xagcgskbr65n	1	0	ben	general	2	0		0		38	1798365678762	0	0		\\x66696c6c6572203136	0	\\x
default	aide	6	39	nwdn0cbqhfht9805pe9tsxbw	1	0	ben	general	2	0		0		39	1798365678762	0	0		\\x66696c6c6572203137	0	\\x
default	aide	6	40	zq94nbq0s7n8yh7xr17h6ajn	1	0	ben	general	2	0		0		40	1798365678762	0	0		\\x66696c6c6572203138	0	\\x
default	aide	6	41	9ty6ahwvj3tec6sx7qty95wm	1	0	ben	general	2	0		0		41	1798365678762	0	0		\\x66696c6c6572203139	0	\\x
default	aide	6	42	ym555yj53ne760tp3e2jefkw	1	0	ben	general	2	0		0		42	1798365678762	0	0		\\x66696c6c6572203230	0	\\x
default	aide	6	43	6jw65z4bs17f1dw71pfrx1xz	1	0	ben	general	2	0		0		43	1798365678762	0	0		\\x66696c6c6572203231	0	\\x
default	aide	6	44	xj0x8hny9ns9p66vcnaxmvf6	1	0	ben	general	2	0		0		44	1798365678762	0	0		\\x66696c6c6572203232	0	\\x
default	aide	6	45	h80h2qavqf127b2pn2299kve	1	0	ben	general	2	0		0		45	1798365678762	0	0		\\x66696c6c6572203233	0	\\x
default	aide	6	46	smd808zv3vspww5sg63z9cdn	1	0	ben	general	2	0		0		46	1798365678762	0	0		\\x66696c6c6572203234	0	\\x
default	aide	6	47	s0k86p4rmsypafp14nf6pyma	1	0	ben	general	2	0		0		47	1798365678762	0	0		\\x66696c6c6572203235	0	\\x
default	aide	6	48	ay0fk1t2kwhsecxq3z2f0csq	1	0	ben	general	2	0		0		48	1798365678762	0	0		\\x66696c6c6572203236	0	\\x
default	aide	6	49	jwn7mq8p0dy0q3pfnms1cnyz	1	0	ben	general	2	0		0		49	1798365678762	0	0		\\x66696c6c6572203237	0	\\x
default	aide	6	50	tnpypwmh0q0ma7awt3xyj0qc	1	0	ben	general	2	0		0		50	1798365678762	0	0		\\x66696c6c6572203238	0	\\x
default	aide	6	51	yc3915zv04fv16pvmafb97xr	1	0	ben	general	2	0		0		51	1798365678762	0	0		\\x66696c6c6572203239	0	\\x
default	aide	6	52	2yhecdqknfj6jbbtzsx7jfww	1	0	ben	general	2	0		0		52	1798365678762	0	0		\\x66696c6c6572203330	0	\\x
default	aide	6	53	nvv901tw0spfvec63kq02wxg	1	0	ben	general	2	0		0		53	1798365678762	0	0		\\x66696c6c6572203331	0	\\x
default	aide	6	54	rg5vypqqgy6yhhxc55hymfxr	1	0	ben	general	2	0		0		54	1798365678762	0	0		\\x66696c6c6572203332	0	\\x
default	aide	6	55	y3nzryzsx6qcx3mwn84x86rg	1	0	ben	general	2	0		0		55	1798365678762	0	0		\\x66696c6c6572203333	0	\\x
default	aide	6	56	mb6365n90yxjg42vfr9np8b7	1	0	ben	general	2	0		0		56	1798365678762	0	0		\\x66696c6c6572203334	0	\\x
default	aide	6	57	c1s427m4n6f1x5qqe03d0e98	1	0	ben	general	2	0		0		57	1798365678762	0	0		\\x66696c6c6572203335	0	\\x
default	aide	6	58	8nqzrvnngkz4t0c5gkyfyhe4	1	0	ben	general	2	0		0		58	1798365678762	0	0		\\x66696c6c6572203336	0	\\x
default	aide	6	59	73538yrag6tdc5z934avtefh	1	0	ben	general	2	0		0		59	1798365678762	0	0		\\x66696c6c6572203337	0	\\x
default	aide	6	60	3hd4zz63gpbwhtpmnnng2982	1	0	ben	general	2	0		0		60	1798365678762	0	0		\\x66696c6c6572203338	0	\\x
default	aide	6	61	n1vrnhgf9cjrad9n2a5cz7k4	1	0	ben	general	2	0		0		61	1798365678762	0	0		\\x66696c6c6572203339	0	\\x
default	aide	6	62	sfzhwsrejefvd69eax6ve165	1	0	ben	general	2	0		0		62	1798365678762	0	0		\\x66696c6c6572203430	0	\\x
default	aide	6	63	trgpp44qhvppm2jsrwcdeket	1	0	ben	general	2	0		0		63	1798365678762	0	0		\\x66696c6c6572203431	0	\\x
default	aide	6	64	0zb37z5m7sseczgzqgy1bh33	1	0	ben	general	2	0		0		64	1798365678762	0	0		\\x66696c6c6572203432	0	\\x
default	aide	6	65	y057g9qpd6dsy0tnsc36pw7p	1	0	ben	general	2	0		0		65	1798365678762	0	0		\\x66696c6c6572203433	0	\\x
default	aide	6	66	kqfh2anx42pnbnh853p3p0mv	1	0	ben	general	2	0		0		66	1798365678762	0	0		\\x66696c6c6572203434	0	\\x
default	aide	6	67	sqfrg1qeshcm661dt4jkrm6c	1	0	ben	general	2	0		0		67	1798365678762	0	0		\\x66696c6c6572203435	0	\\x
default	aide	6	68	2qdw3a8csk920bb139n0f07h	1	0	ben	general	2	0		0		68	1798365678762	0	0		\\x66696c6c6572203436	0	\\x
default	aide	6	69	yhf3adeqjnp3c1mqb2cv0n0q	1	0	ben	general	2	0		0		69	1798365678762	0	0		\\x66696c6c6572203437	0	\\x
default	aide	6	70	tner0mn7bzkntn7my57n54zk	1	0	ben	general	2	0		0		70	1798365678762	0	0		\\x66696c6c6572203438	0	\\x
default	aide	6	71	9he847d7q7b16ah59h2wmf1p	1	0	ben	general	2	0		0		71	1798365678762	0	0		\\x66696c6c6572203439	0	\\x
default	aide	6	72	wvahp00v240zxsz12bmxe56m	1	0	ben	general	2	0		0		72	1798365678762	0	0		\\x66696c6c6572203530	0	\\x
default	aide	6	73	mkrds14vyd74rbfz9vj5hp14	1	0	ben	general	2	0		0		73	1798365678762	0	0		\\x66696c6c6572203531	0	\\x
default	aide	6	74	jjc91nqgtm7rz9wfafacftf4	1	0	ben	general	2	0		0		74	1798365678762	0	0		\\x66696c6c6572203532	0	\\x
default	aide	6	75	2mw3qm7y0c5jfwhfyc9fdgjs	1	0	ben	general	2	0		0		75	1798365678762	0	0		\\x66696c6c6572203533	0	\\x
default	aide	6	76	06t9k08338whzbz0p6f6c4fb	1	0	ben	general	2	0		0		76	1798365678762	0	0		\\x66696c6c6572203534	0	\\x
default	aide	6	77	5ncx4cw9ga8grb0zrs0bnjn8	1	0	ben	general	2	0		0		77	1798365678762	0	0		\\x66696c6c6572203535	0	\\x
default	aide	6	78	fya3cfcrgqbmmhfah1ktyw06	1	0	ben	general	2	0		0		78	1798365678762	0	0		\\x66696c6c6572203536	0	\\x
default	aide	6	79	k2k8fd4848e6xe0cxsf53xmq	1	0	ben	general	2	0		0		79	1798365678762	0	0		\\x66696c6c6572203537	0	\\x
default	aide	6	80	8pw96n1g84bw98a0ej2npwf3	1	0	ben	general	2	0		0		80	1798365678762	0	0		\\x66696c6c6572203538	0	\\x
default	aide	6	81	meab1d1qd3zkc4jywef4k0ka	1	0	ben	general	2	0		0		81	1798365678762	0	0		\\x66696c6c6572203539	0	\\x
default	aide	6	82	4t644m2xzjs6dkgrfrantk7f	1	0	ben	general	2	0		0		82	1798365678762	0	0		\\x66696c6c6572203630	0	\\x
default	aide	6	83	43csh9x56q0ym0h562skd18t	1	0	ben	general	2	0		0		83	1798365678762	0	0		\\x66696c6c6572203631	0	\\x
default	aide	6	84	773w80ctt11eb0yr9qg34gdr	1	0	ben	general	2	0		0		84	1798365678762	0	0		\\x66696c6c6572203632	0	\\x
default	aide	6	85	nmkqkbfz4xkhgek4bg79zhg5	1	0	ben	general	2	0		0		85	1798365678762	0	0		\\x66696c6c6572203633	0	\\x
default	aide	6	86	9vvpefvhacgn8raxtgga8b4y	1	0	ben	general	2	0		0		86	1798365678762	0	0		\\x66696c6c6572203634	0	\\x
default	aide	6	87	h8jr390pnetfeqqp32940nd4	1	0	ben	general	2	0		0		87	1798365678762	0	0		\\x66696c6c6572203635	0	\\x
default	aide	6	88	010gfaxeymzrn2et0qwzm6b7	1	0	ben	general	2	0		0		88	1798365678762	0	0		\\x66696c6c6572203636	0	\\x
default	aide	6	89	gx4z54fy7x86nq8yfaz53491	1	0	ben	general	2	0		0		89	1798365678762	0	0		\\x66696c6c6572203637	0	\\x
default	aide	6	90	wcrch8xq1g99etb8sxg2rdm2	1	0	ben	general	2	0		0		90	1798365678762	0	0		\\x66696c6c6572203638	0	\\x
default	aide	6	91	g6mgg6jg3xd3yp76zmss05x4	1	0	ben	general	2	0		0		91	1798365678762	0	0		\\x66696c6c6572203639	0	\\x
default	aide	6	92	y18mc5dp0jwbye7vva2q74h5	1	0	ben	general	2	0		0		92	1798365678762	0	0		\\x66696c6c6572203730	0	\\x
default	aide	6	93	4yp3zv8ce7p3qfdqk2s1e9ph	1	0	ben	general	2	0		0		93	1798365678762	0	0		\\x66696c6c6572203731	0	\\x
default	aide	6	94	27xa8fbeg8dkkgg6hafxesmd	1	0	ben	general	2	0		0		94	1798365678762	0	0		\\x66696c6c6572203732	0	\\x
default	aide	6	95	7dq0m0cems21kn60agj2jh9q	1	0	ben	general	2	0		0		95	1798365678762	0	0		\\x66696c6c6572203733	0	\\x
default	aide	6	96	bnnw8z3qa12yebm5d6s8bnkt	1	0	ben	general	2	0		0		96	1798365678762	0	0		\\x66696c6c6572203734	0	\\x
default	aide	6	97	qhrx40cb3d1h1pjv9a6zh3nc	1	0	ben	general	2	0		0		97	1798365678762	0	0		\\x66696c6c6572203735	0	\\x
default	aide	6	98	1ndryj99rvp51gafxzj4w2sx	1	0	ben	general	2	0		0		98	1798365678762	0	0		\\x66696c6c6572203736	0	\\x
default	aide	6	99	9tgw2gz02dygp5mn9fvspd32	1	0	ben	general	2	0		0		99	1798365678762	0	0		\\x66696c6c6572203737	0	\\x
default	aide	6	100	ekb4fnd7r5fcaf05xfm3srba	1	0	ben	general	2	0		0		100	1798365678762	0	0		\\x66696c6c6572203738	0	\\x
default	aide	6	101	zk7w6w58sf2ejv888nxhyep5	1	0	ben	general	2	0		0		101	1798365678762	0	0		\\x66696c6c6572203739	0	\\x
default	aide	6	102	8vz6tv49hzc9bhrnz6g96yyr	1	0	ben	general	2	0		0		102	1798365678762	0	0		\\x66696c6c6572203830	0	\\x
default	aide	6	103	kyj9jc8kppz6ht5qffn7xf1v	1	0	ben	general	2	0		0		103	1798365678762	0	0		\\x66696c6c6572203831	0	\\x
default	aide	6	104	k7q93120xzbcprgg9w5gebdy	1	0	ben	general	2	0		0		104	1798365678762	0	0		\\x66696c6c6572203832	0	\\x
default	aide	6	105	xx4g58zb8h3ebe6qrg7n0sb9	1	0	ben	general	2	0		0		105	1798365678762	0	0		\\x66696c6c6572203833	0	\\x
default	aide	6	106	s1zxh22c22nbvgfper2pqs73	1	0	ben	general	2	0		0		106	1798365678762	0	0		\\x66696c6c6572203834	0	\\x
default	aide	6	107	929vcb3fz98hzefgjgec8181	1	0	ben	general	2	0		0		107	1798365678762	0	0		\\x66696c6c6572203835	0	\\x
default	aide	6	108	hr509rsdm4xry979m0sewxmx	1	0	ben	general	2	0		0		108	1798365678762	0	0		\\x66696c6c6572203836	0	\\x
default	aide	6	109	9frctwn9ns29a7e2qxqpg6wn	1	0	ben	general	2	0		0		109	1798365678762	0	0		\\x66696c6c6572203837	0	\\x
default	aide	6	110	6vyes5pncr4ppjszg0ch494b	1	0	ben	general	2	0		0		110	1798365678762	0	0		\\x66696c6c6572203838	0	\\x
default	aide	6	111	5qka4g1q2ebh9h7jrkxjtwz9	1	0	ben	general	2	0		0		111	1798365678762	0	0		\\x66696c6c6572203839	0	\\x
default	aide	6	112	sqgxev7hxx0n00k8a2vsacsg	1	0	ben	general	2	0		0		112	1798365678762	0	0		\\x66696c6c6572203930	0	\\x
default	aide	6	113	bq7pkkdgvg9h789t9pjxq19v	1	0	ben	general	2	0		0		113	1798365678762	0	0		\\x66696c6c6572203931	0	\\x
default	aide	6	114	r1vb1zcqfzd5j8s6bxq570s4	1	0	ben	general	2	0		0		114	1798365678762	0	0		\\x66696c6c6572203932	0	\\x
default	aide	6	115	f1qebcd7q3adm5eqv89f556g	1	0	ben	general	2	0		0		115	1798365678762	0	0		\\x66696c6c6572203933	0	\\x
default	aide	6	116	40f8mbyfhdrqqdzsv7r8dsq6	1	0	ben	general	2	0		0		116	1798365678762	0	0		\\x66696c6c6572203934	0	\\x
default	aide	6	117	hq7p74xytw9y7x5e5me86twv	1	0	ben	general	2	0		0		117	1798365678762	0	0		\\x66696c6c6572203935	0	\\x
default	aide	6	118	6s13yn66bg2zgd67sn54a8fv	1	0	ben	general	2	0		0		118	1798365678762	0	0		\\x66696c6c6572203936	0	\\x
default	aide	6	119	zd3efdg8159vc3hhfy2cg5hc	1	0	ben	general	2	0		0		119	1798365678762	0	0		\\x66696c6c6572203937	0	\\x
default	aide	6	120	smr69amzx1w1x2g3mf52hrfm	1	0	ben	general	2	0		0		120	1798365678762	0	0		\\x66696c6c6572203938	0	\\x
default	aide	6	121	qxvkjp39yj046jrx5a9sx5cw	1	0	ben	general	2	0		0		121	1798365678762	0	0		\\x66696c6c6572203939	0	\\x
\.
COPY tacenda.epoch_readers (org, reader, epoch) FROM stdin;
default	ada	1673844515362826945
default	ada	4596829179004466357
default	ben	4596829179004466357
default	ada	6319214214565400011
default	ada	5588250323081144997
default	ben	5588250323081144997
default	ada	3458894405665745237
\.
COPY tacenda.evidence (org, agent, conversation, shape, has_visibility, visibility, workspace, external, complete, readers) FROM stdin;
default	aide	dm	0	1	0	acme	0	1	ada\n
default	aide	phone	0	1	0	acme	0	1	ada2\n
default	aide	ben	0	1	0	acme	0	1	ben\n
default	aide	general	2	1	1	acme	0	0	
default	aide	team	1	1	0	acme	0	1	ada\nben\ncam\n
\.
COPY tacenda.holds (org, name, agent, conversation, account, space) FROM stdin;
default	case	aide	team		
\.
COPY tacenda.index_blocks (org, agent, class_no, term, first_seq, last_seq, documents, postings) FROM stdin;
default	aide	6		7	121	101	\\x070c010f0401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401
default	aide	6	filler	22	121	100	\\x160401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401010401
\.
COPY tacenda.index_buckets (org, agent, class_no, bucket, terms) FROM stdin;
default	aide	3	0	\\x000003050a0003010133000605d480ba5600
default	aide	9	0	\\x0000030a0800
default	aide	1	0	\\x000006020a000904000301013300060284aae23d00
default	aide	12	0	\\x0000030d0401
default	aide	14	0	\\x0000060f0000010000
default	aide	6	0	\\x03010133000607c2f8fa680104636166650003070c01036675720003070c0103e4baac0003070c0103e69db10003070c0106e69db1e4baac0003070c01013100031704010231310003210401023133000323040102313500032504010231370003270401023139000329040102323000032a040102323200032c040102323400032e0401023236000330040102323800033204010133000319040102333100033504010233330003370401023335000339040102333700033b040102333900033d040102343000033e04010234320003400401023434000342040102343600034404010234380003460401013500031b0401023531000349040102353300034b040102353500034d040102353700034f04010235390003510401023630000352040102363200035404010236340003560401023636000358040102363800035a0401013700031d040102373100035d040102373300035f04010237350003610401023737000363040102373900036504010238300003660401023832000368040102383400036a040102383600036c040102383800036e0401013900031f0401023931000371040102393300037304010239350003750401023937000377040102393900037904010666696c6c65720100
default	aide	6	1	\\x000100066c61756e63680003070c0101300003160401023130000320040102313200032204010231340003240401023136000326040102313800032804010132000318040102323100032b040102323300032d040102323500032f04010232370003310401023239000333040102333000033404010233320003360401023334000338040102333600033a040102333800033c0401013400031a040102343100033f04010234330003410401023435000343040102343700034504010234390003470401023530000348040102353200034a040102353400034c040102353600034e04010235380003500401013600031c0401023631000353040102363300035504010236350003570401023637000359040102363900035b040102373000035c040102373200035e0401023734000360040102373600036204010237380003640401013800031e04010238310003670401023833000369040102383500036b040102383700036d040102383900036f040102393000037004010239320003720401023934000374040102393600037604010239380003780401
\.
COPY tacenda.index_totals (org, agent, class_no, documents, tokens, sealed, embedded, voices, buckets, bucket_bytes) FROM stdin;
default	aide	3	1	5	1	1	0	1	18
default	aide	9	1	4	1	0	0	1	6
default	aide	1	2	7	2	1	0	1	21
default	aide	12	1	2	1	0	1	1	6
default	aide	14	2	0	2	0	0	1	9
default	aide	6	101	206	0	1	1	2	875
\.
COPY tacenda.index_voices (org, agent, class_no, name, voice, documents, tokens, embedded) FROM stdin;
default	aide	12	ada	1	1	2	0
default	aide	6	ben	1	101	206	1
\.
COPY tacenda.invitations (org, account, expires, mac) FROM stdin;
\.
COPY tacenda.item_blocks (org, space, class_no, term, first_seq, last_seq, documents, postings) FROM stdin;
\.
COPY tacenda.item_buckets (org, space, class_no, bucket, terms) FROM stdin;
default	u_ada	18	0	\\x00000313060103010133000613f0d8fa2b01
default	t_core	20	0	\\x000003150801026f6e00031508010772656c65617365000315080108747565736461797300031508010277650003150801
\.
COPY tacenda.item_classes (org, space, class_no, tags, broadcast) FROM stdin;
default	u_ada	18	\\x	0
default	t_core	20	\\x	0
\.
COPY tacenda.item_digests (org, space, digest, seq, item) FROM stdin;
default	u_ada	kc1f16a488acf414c130c5fb54da6fcafad762d559b9b6c2eea37e335899005c8	19	4tssme8kmct6yn0t0vfdxx3y
default	t_core	02f89cfdada6c235fa1843b1acf7bc55ec901fe7e62cea52cefd18ae3282ef79	21	qxcmxbbm5sw28qh5ztnv3bb0
\.
COPY tacenda.item_lineage (org, space, source, derived) FROM stdin;
\.
COPY tacenda.item_requests (org, space, hash, item, revision) FROM stdin;
default	u_ada	kfc87629e127723837e30520ff7e003f30ae31f27544e3b44909908216bb88956	4tssme8kmct6yn0t0vfdxx3y	1
\.
COPY tacenda.item_revisions (org, space, item, revision, class_no, seq, author, digest, state) FROM stdin;
default	u_ada	4tssme8kmct6yn0t0vfdxx3y	1	18	19	user:ada	kc1f16a488acf414c130c5fb54da6fcafad762d559b9b6c2eea37e335899005c8	0
default	t_core	qxcmxbbm5sw28qh5ztnv3bb0	1	20	21	user:ben	02f89cfdada6c235fa1843b1acf7bc55ec901fe7e62cea52cefd18ae3282ef79	0
\.
COPY tacenda.item_totals (org, space, class_no, documents, tokens, sealed, embedded, voices, buckets, bucket_bytes) FROM stdin;
default	u_ada	18	1	3	1	1	1	1	18
default	t_core	20	1	4	0	0	1	1	49
\.
COPY tacenda.item_voices (org, space, class_no, name, voice, documents, tokens, embedded) FROM stdin;
default	u_ada	18	user:ada	1	1	3	1
default	t_core	20	user:ben	1	1	4	0
\.
COPY tacenda.items (org, space, class_no, seq, item, revision, author, editor, through, account, conversation, memory_class, ceiling, speakers, inherited, bound, first_seq, sources, written_at, key_epoch, words, metadata, body, dimensions, embedding) FROM stdin;
default	u_ada	18	19	4tssme8kmct6yn0t0vfdxx3y	1	user:ada	user:ada					0		0		19		1798365678733	3458894405665745237	3	\\x	\\x014cdcc9079ae2719dcc52f8551e1dafd2dccbbd0a7351a7e1fb6f3794d7749b818c722859817fc9f1d0fcbe1406bb580bdfb431e110b207ab9c49c611fd461484f9e29d8088b1b1c4edbc43d9b4afd3900b206c784542b906cf2da5a1cbffa1700ba01793c5a2dfc5d8bc780ee02a85625c5f8438786d59b0eed66c0c558b65056923d337de36c2	3	\\x
default	t_core	20	21	qxcmxbbm5sw28qh5ztnv3bb0	1	user:ben	user:ben					0		0		21		1798365678747	0	0	\\x	\\x57652072656c65617365206f6e205475657364617973	0	\\x
\.
COPY tacenda.key_epochs (org, epoch, agent, domain, generation, readers, rooms, space, personal, complete, key_check, mac) FROM stdin;
default	0			1				0	1	93b940bda10a42a61cb59d7169e50e369faf7a664cf8dae3ba060099126cb1da	5af3039e5925be9a0cd2680901db923dee345f6b99995f2c0c22031b17b1cbf8
default	1673844515362826945	aide	conversation:dm	1	ada\n	dm\n		0	0	216269cdb513cadb75376bb30dcc2d9f1fa98d20b5970a25d3c7b45d3a7070f9	b3dec7d55ba256e80109b8bb794d7c19da208633d62f15468bce7e33b48d919a
default	4596829179004466357	aide	conversation:team	1	ada\nben\n	team\n		0	0	617b00e363d0a1626191240961ca94e4e040e31e721cdd2c5846854c3f1fcff3	60f0cae891dc3a7593d5b1303b62a9b9cf0c8774f1fbf092dbfa2ab00faa98f3
default	6319214214565400011	aide	derived:9b81926c623654fc84a095dd4a86bebd2fe34b8ce98ac28e300868f6f807c65e	0	ada\n	dm\nteam\n		0	0	d4bee2bc72832ddb437c3d80328677f733825c09afb959433c753c5a5f25dee3	a52372d9417d462b3b9a734d969d779985c8c2c4db8dde4d426b8f8c7a93f417
default	5588250323081144997	aide	conversation:dm	0	ada\nben\n			0	0	e8fe45187a870dcac7755e04e80f204f9ce3a41f87234f1c126693915cb18a2f	bba66c8c13585713d0c34981d9afa83bd32b86d8a324b9de773299f6afdf16f2
default	3458894405665745237		space:u_ada	9182935910347183226	ada\n		u_ada	0	0	3836b6555487b9c2e2cd1420521c20156c92d4cd6b6564bc78d86110330d0678	660d5b04de4d0ded37b37774b2dd2e8ae7cce308c9978871f3940fd27d0cb5d6
\.
COPY tacenda.key_uses (org, epoch, first_seq) FROM stdin;
default	1673844515362826945	2
default	4596829179004466357	4
default	4596829179004466357	5
default	6319214214565400011	10
default	1673844515362826945	11
default	5588250323081144997	13
default	4596829179004466357	15
default	4596829179004466357	16
default	3458894405665745237	19
\.
COPY tacenda.latest_epochs (org, agent, domain, epoch) FROM stdin;
default	aide	conversation:team	4596829179004466357
default	aide	derived:9b81926c623654fc84a095dd4a86bebd2fe34b8ce98ac28e300868f6f807c65e	6319214214565400011
default	aide	conversation:dm	5588250323081144997
default		space:u_ada	3458894405665745237
\.
COPY tacenda.link_claims (org, agent, known, purpose, claimant, expires) FROM stdin;
\.
COPY tacenda.link_periods (org, agent, account, until, member, since) FROM stdin;
\.
COPY tacenda.links (org, agent, account, sponsor, since, person) FROM stdin;
default	aide	ada		17	ada\nada2\n
default	aide	ada2	ada	17	ada\nada2\n
\.
COPY tacenda.operator_posts (org, agent, name, assigned, account) FROM stdin;
\.
COPY tacenda.operators (org, name, role) FROM stdin;
default	olga	2
\.
COPY tacenda.origins (org, agent, conversation, memory) FROM stdin;
default	aide	dm	t77yx7tfv6cavzfqa2g80q64
default	aide	team	79fbpvscf7pbhkprd5hcq9bx
default	aide	general	5s6h91twrfccfm7dw5m1f74h
default	aide	dm	4fmtv6h6fkwepvz4vqcnn27d
default	aide	dm	prxqr1yvtq5419q9jsw3sjd9
default	aide	team	3hp4xt7arzjhwwwbf13syjht
default	aide	team	86pqj0kj3n3xw1cj3xynbbme
default	aide	general	pf9nf0mq74sh6wsqjr2k271d
default	aide	general	9efhc86w5hgb28pa8vhhm08y
default	aide	general	g9ens734at772zhw4f804fet
default	aide	general	ncz80ntndsvv1fepwy7zpsbn
default	aide	general	5zwze55d05c7my5gjpf2kd19
default	aide	general	9xsqe5vfcyd0v4st4gnngtyz
default	aide	general	twa5stc4nympr9d9jv1bw9re
default	aide	general	vcmnafcdmsmmnbf6e7z21twn
default	aide	general	j8z1zsb01sw5rt7sx6c0ppy7
default	aide	general	dx4tbh7mmd2bvq920gdcknpg
default	aide	general	drzy8ey2g2wnpwkgpg5krb86
default	aide	general	kvjbfm81c4t7nd8mrj69qrvf
default	aide	general	81wt9a2672kj22vpefh0ns9p
default	aide	general	g3sjq2gvw90jvpkh502nj4ey
default	aide	general	m6wan50ny466kb0kekqe57gw
default	aide	general	7k1k7enms2qpsrwwj5amb7tt
default	aide	general	a8zdrrprq381xagcgskbr65n
default	aide	general	nwdn0cbqhfht9805pe9tsxbw
default	aide	general	zq94nbq0s7n8yh7xr17h6ajn
default	aide	general	9ty6ahwvj3tec6sx7qty95wm
default	aide	general	ym555yj53ne760tp3e2jefkw
default	aide	general	6jw65z4bs17f1dw71pfrx1xz
default	aide	general	xj0x8hny9ns9p66vcnaxmvf6
default	aide	general	h80h2qavqf127b2pn2299kve
default	aide	general	smd808zv3vspww5sg63z9cdn
default	aide	general	s0k86p4rmsypafp14nf6pyma
default	aide	general	ay0fk1t2kwhsecxq3z2f0csq
default	aide	general	jwn7mq8p0dy0q3pfnms1cnyz
default	aide	general	tnpypwmh0q0ma7awt3xyj0qc
default	aide	general	yc3915zv04fv16pvmafb97xr
default	aide	general	2yhecdqknfj6jbbtzsx7jfww
default	aide	general	nvv901tw0spfvec63kq02wxg
default	aide	general	rg5vypqqgy6yhhxc55hymfxr
default	aide	general	y3nzryzsx6qcx3mwn84x86rg
default	aide	general	mb6365n90yxjg42vfr9np8b7
default	aide	general	c1s427m4n6f1x5qqe03d0e98
default	aide	general	8nqzrvnngkz4t0c5gkyfyhe4
default	aide	general	73538yrag6tdc5z934avtefh
default	aide	general	3hd4zz63gpbwhtpmnnng2982
default	aide	general	n1vrnhgf9cjrad9n2a5cz7k4
default	aide	general	sfzhwsrejefvd69eax6ve165
default	aide	general	trgpp44qhvppm2jsrwcdeket
default	aide	general	0zb37z5m7sseczgzqgy1bh33
default	aide	general	y057g9qpd6dsy0tnsc36pw7p
default	aide	general	kqfh2anx42pnbnh853p3p0mv
default	aide	general	sqfrg1qeshcm661dt4jkrm6c
default	aide	general	2qdw3a8csk920bb139n0f07h
default	aide	general	yhf3adeqjnp3c1mqb2cv0n0q
default	aide	general	tner0mn7bzkntn7my57n54zk
default	aide	general	9he847d7q7b16ah59h2wmf1p
default	aide	general	wvahp00v240zxsz12bmxe56m
default	aide	general	mkrds14vyd74rbfz9vj5hp14
default	aide	general	jjc91nqgtm7rz9wfafacftf4
default	aide	general	2mw3qm7y0c5jfwhfyc9fdgjs
default	aide	general	06t9k08338whzbz0p6f6c4fb
default	aide	general	5ncx4cw9ga8grb0zrs0bnjn8
default	aide	general	fya3cfcrgqbmmhfah1ktyw06
default	aide	general	k2k8fd4848e6xe0cxsf53xmq
default	aide	general	8pw96n1g84bw98a0ej2npwf3
default	aide	general	meab1d1qd3zkc4jywef4k0ka
default	aide	general	4t644m2xzjs6dkgrfrantk7f
default	aide	general	43csh9x56q0ym0h562skd18t
default	aide	general	773w80ctt11eb0yr9qg34gdr
default	aide	general	nmkqkbfz4xkhgek4bg79zhg5
default	aide	general	9vvpefvhacgn8raxtgga8b4y
default	aide	general	h8jr390pnetfeqqp32940nd4
default	aide	general	010gfaxeymzrn2et0qwzm6b7
default	aide	general	gx4z54fy7x86nq8yfaz53491
default	aide	general	wcrch8xq1g99etb8sxg2rdm2
default	aide	general	g6mgg6jg3xd3yp76zmss05x4
default	aide	general	y18mc5dp0jwbye7vva2q74h5
default	aide	general	4yp3zv8ce7p3qfdqk2s1e9ph
default	aide	general	27xa8fbeg8dkkgg6hafxesmd
default	aide	general	7dq0m0cems21kn60agj2jh9q
default	aide	general	bnnw8z3qa12yebm5d6s8bnkt
default	aide	general	qhrx40cb3d1h1pjv9a6zh3nc
default	aide	general	1ndryj99rvp51gafxzj4w2sx
default	aide	general	9tgw2gz02dygp5mn9fvspd32
default	aide	general	ekb4fnd7r5fcaf05xfm3srba
default	aide	general	zk7w6w58sf2ejv888nxhyep5
default	aide	general	8vz6tv49hzc9bhrnz6g96yyr
default	aide	general	kyj9jc8kppz6ht5qffn7xf1v
default	aide	general	k7q93120xzbcprgg9w5gebdy
default	aide	general	xx4g58zb8h3ebe6qrg7n0sb9
default	aide	general	s1zxh22c22nbvgfper2pqs73
default	aide	general	929vcb3fz98hzefgjgec8181
default	aide	general	hr509rsdm4xry979m0sewxmx
default	aide	general	9frctwn9ns29a7e2qxqpg6wn
default	aide	general	6vyes5pncr4ppjszg0ch494b
default	aide	general	5qka4g1q2ebh9h7jrkxjtwz9
default	aide	general	sqgxev7hxx0n00k8a2vsacsg
default	aide	general	bq7pkkdgvg9h789t9pjxq19v
default	aide	general	r1vb1zcqfzd5j8s6bxq570s4
default	aide	general	f1qebcd7q3adm5eqv89f556g
default	aide	general	40f8mbyfhdrqqdzsv7r8dsq6
default	aide	general	hq7p74xytw9y7x5e5me86twv
default	aide	general	6s13yn66bg2zgd67sn54a8fv
default	aide	general	zd3efdg8159vc3hhfy2cg5hc
default	aide	general	smr69amzx1w1x2g3mf52hrfm
default	aide	general	qxvkjp39yj046jrx5a9sx5cw
\.
COPY tacenda.requests (org, agent, conversation, hash, operation, memory, revision, band) FROM stdin;
default	aide	dm	k9cff89a9807d2794ad40cb3f0bd02b9e	0	t77yx7tfv6cavzfqa2g80q64	1	2
default	aide	dm	k58b5315a1aded604580cc3152ccd00fe	0	3mwep01pfaej4gzqqw9p27p1	1	2
default	aide	general	k67eeaddef11ad1b09d2be439f9ef01d3	7	pf9nf0mq74sh6wsqjr2k271d	1	1
default	aide	general	k458486fe8e05850e289c40243538c572	7	9efhc86w5hgb28pa8vhhm08y	1	1
default	aide	general	k0b70f746e26c1fa2745758103cddb9a9	7	g9ens734at772zhw4f804fet	1	1
default	aide	general	k0eea8e61f91e8d3e1836ad3da98248ea	7	ncz80ntndsvv1fepwy7zpsbn	1	1
default	aide	general	kb1c9c8a2fc7078d93288da0ffb150c7b	7	5zwze55d05c7my5gjpf2kd19	1	1
default	aide	general	k81d5e9a6e9fdb0b59618a9d87d1f9f64	7	9xsqe5vfcyd0v4st4gnngtyz	1	1
default	aide	general	k269475c506cff0f7941a5001b36bed2a	7	twa5stc4nympr9d9jv1bw9re	1	1
default	aide	general	kf4400c4094efb3b58ebefd77506e7516	7	vcmnafcdmsmmnbf6e7z21twn	1	1
default	aide	general	k40672b8e1bd6bec29a2f7267915bbfd0	7	j8z1zsb01sw5rt7sx6c0ppy7	1	1
default	aide	general	kb893b1af469fd16c1c83c0713e9592e8	7	dx4tbh7mmd2bvq920gdcknpg	1	1
default	aide	general	kc397a3f3a778a20327573cb3794941b9	7	drzy8ey2g2wnpwkgpg5krb86	1	1
default	aide	general	k80c9ba3aaa78b3e3349cae23a4d162fb	7	kvjbfm81c4t7nd8mrj69qrvf	1	1
default	aide	general	k48900f42e5592bd037d202828d98540e	7	81wt9a2672kj22vpefh0ns9p	1	1
default	aide	general	k9579fab0c96faae29e42ca805d7f4b3b	7	g3sjq2gvw90jvpkh502nj4ey	1	1
default	aide	general	k44e90df036590d74bba3b07f54dd930a	7	m6wan50ny466kb0kekqe57gw	1	1
default	aide	general	k434043e4a73be8ceefa09bee297be242	7	7k1k7enms2qpsrwwj5amb7tt	1	1
default	aide	general	k91cc8cd26665580a70f038fe28613ab9	7	a8zdrrprq381xagcgskbr65n	1	1
default	aide	general	ke07b047b680d1b4aa69f9cd33f312cc1	7	nwdn0cbqhfht9805pe9tsxbw	1	1
default	aide	general	k32aaa73d9d552e91c447517c29a13d85	7	zq94nbq0s7n8yh7xr17h6ajn	1	1
default	aide	general	kf30e9b43d19623b4767012e64cf4a3c9	7	9ty6ahwvj3tec6sx7qty95wm	1	1
default	aide	general	kd23981fe25bf749cbf4212702ccb7e19	7	ym555yj53ne760tp3e2jefkw	1	1
default	aide	general	k38f13e6ff028772e8d9bacdba97152a3	7	6jw65z4bs17f1dw71pfrx1xz	1	1
default	aide	general	k10e94615fa312d27f9c962c7bc6a2d01	7	xj0x8hny9ns9p66vcnaxmvf6	1	1
default	aide	general	k0110aa73d26d55ead87ead51a0efff11	7	h80h2qavqf127b2pn2299kve	1	1
default	aide	general	k948fecdd76f5afe890e9d1e211d0930e	7	smd808zv3vspww5sg63z9cdn	1	1
default	aide	general	k01d51989b295039381d24234f50ae511	7	s0k86p4rmsypafp14nf6pyma	1	1
default	aide	general	k8d2ccba6fdd9a45ac415a1e032a91f9a	7	ay0fk1t2kwhsecxq3z2f0csq	1	1
default	aide	general	kcdc9e10a0c8ad546bdec36892f3e2656	7	jwn7mq8p0dy0q3pfnms1cnyz	1	1
default	aide	general	k447dece603e2eb217838f3b8928b4e81	7	tnpypwmh0q0ma7awt3xyj0qc	1	1
default	aide	general	k522136a392b5a79c5f8075c0ea4a4155	7	yc3915zv04fv16pvmafb97xr	1	1
default	aide	general	k5cf7f6892341601dfd537bd1825bc4cd	7	2yhecdqknfj6jbbtzsx7jfww	1	1
default	aide	general	k59bdcd64b979c0943a7677d7e88d2cef	7	nvv901tw0spfvec63kq02wxg	1	1
default	aide	general	kd6b4df8c33427c16cc0c747880ec194d	7	rg5vypqqgy6yhhxc55hymfxr	1	1
default	aide	general	k58baac3ea91c1dcc9a51ef1ddacce611	7	y3nzryzsx6qcx3mwn84x86rg	1	1
default	aide	general	k8985fe46a55a694806bdb3681ec1af10	7	mb6365n90yxjg42vfr9np8b7	1	1
default	aide	general	kac505a1cbb9bbc30e2a12381afa401cb	7	c1s427m4n6f1x5qqe03d0e98	1	1
default	aide	general	k67668a6ba7815e547d677f0ed343d77a	7	8nqzrvnngkz4t0c5gkyfyhe4	1	1
default	aide	general	k6133897c49459d4d4cd4fd59565d0688	7	73538yrag6tdc5z934avtefh	1	1
default	aide	general	k1cb4b58f7541eb7a734816fcd05b0ba9	7	3hd4zz63gpbwhtpmnnng2982	1	1
default	aide	general	k8e504a48d993c3ca59d2834e38e1b0e4	7	n1vrnhgf9cjrad9n2a5cz7k4	1	1
default	aide	general	ka4a63a1407d0ba9152fd0c2d49c066f1	7	sfzhwsrejefvd69eax6ve165	1	1
default	aide	general	k08a7efdc3dede45520393711e2ff5ec2	7	trgpp44qhvppm2jsrwcdeket	1	1
default	aide	general	k54e4d42da8698795dc9f4bd00013b595	7	0zb37z5m7sseczgzqgy1bh33	1	1
default	aide	general	kff70b26a6c851ba796c9e46f094b4b9b	7	y057g9qpd6dsy0tnsc36pw7p	1	1
default	aide	general	kcf4cf3c636e8563e291165446d4c9a71	7	kqfh2anx42pnbnh853p3p0mv	1	1
default	aide	general	k2fe4b5ee234e943238671f6a37dcfee6	7	sqfrg1qeshcm661dt4jkrm6c	1	1
default	aide	general	k6620ee87c6e58d76b02e670f0c2432fd	7	2qdw3a8csk920bb139n0f07h	1	1
default	aide	general	k3f6b6f4ed13220f366bf74027598b0eb	7	yhf3adeqjnp3c1mqb2cv0n0q	1	1
default	aide	general	k26af569616ef86ee99e6b37616583b9c	7	tner0mn7bzkntn7my57n54zk	1	1
default	aide	general	kcca3752a69015c9a41aea0f8e7b8c8d2	7	9he847d7q7b16ah59h2wmf1p	1	1
default	aide	general	k8c3d03e3f6c4702af208f5d07ae7acac	7	wvahp00v240zxsz12bmxe56m	1	1
default	aide	general	k82e083cc078652bf632db0f722fb90ac	7	mkrds14vyd74rbfz9vj5hp14	1	1
default	aide	general	k5c8441c82cfc0ffdff01a399527745a2	7	jjc91nqgtm7rz9wfafacftf4	1	1
default	aide	general	k41a9a94d33c87aa3628cbb8bf1aac178	7	2mw3qm7y0c5jfwhfyc9fdgjs	1	1
default	aide	general	k9158dccddaf7b5a3bc002ead35b6182f	7	06t9k08338whzbz0p6f6c4fb	1	1
default	aide	general	kbfbe36ef4689ecfe10949786df3e66e6	7	5ncx4cw9ga8grb0zrs0bnjn8	1	1
default	aide	general	kf62aa2a9734ee3b500e2dfd828c51a67	7	fya3cfcrgqbmmhfah1ktyw06	1	1
default	aide	general	k0c5e9162084f7c2cffcca09c95b91e91	7	k2k8fd4848e6xe0cxsf53xmq	1	1
default	aide	general	kd8f408100b09fe74ec3cd42a00926459	7	8pw96n1g84bw98a0ej2npwf3	1	1
default	aide	general	kbb6117f57a033e3e70a5e46bd0f4b206	7	meab1d1qd3zkc4jywef4k0ka	1	1
default	aide	general	kc7598ee92c4ca0f3c637d12c23a9cd99	7	4t644m2xzjs6dkgrfrantk7f	1	1
default	aide	general	kc1e1833f3842b974c76531965b4cbf62	7	43csh9x56q0ym0h562skd18t	1	1
default	aide	general	k3c4da5e3c1aaca59b5df79859d4da09f	7	773w80ctt11eb0yr9qg34gdr	1	1
default	aide	general	kd88f689aedf7e547f3babb5be78b8eec	7	nmkqkbfz4xkhgek4bg79zhg5	1	1
default	aide	general	k2e569868d7f4abf976bdc4724bfec653	7	9vvpefvhacgn8raxtgga8b4y	1	1
default	aide	general	k122d95843896a8d8b391b5263f42adac	7	h8jr390pnetfeqqp32940nd4	1	1
default	aide	general	k878cfc32a3a659553767771572e1b496	7	010gfaxeymzrn2et0qwzm6b7	1	1
default	aide	general	kdfac7d656c6672179dcb6c184d92a313	7	gx4z54fy7x86nq8yfaz53491	1	1
default	aide	general	kdc7be5bd9b8c69ad7e452b0283ea9dc3	7	wcrch8xq1g99etb8sxg2rdm2	1	1
default	aide	general	kae1052efc7aac7ec3e019d275e692a7f	7	g6mgg6jg3xd3yp76zmss05x4	1	1
default	aide	general	k30e3e51964c3151052f55474e5579cc6	7	y18mc5dp0jwbye7vva2q74h5	1	1
default	aide	general	kf2c257ceb4cc690fb0399baa1db98a2e	7	4yp3zv8ce7p3qfdqk2s1e9ph	1	1
default	aide	general	k83a4f1aef4dbacb1cd53ccca03447560	7	27xa8fbeg8dkkgg6hafxesmd	1	1
default	aide	general	k0519d79e0dfbaf3fb955c5a6cfaa1479	7	7dq0m0cems21kn60agj2jh9q	1	1
default	aide	general	kc7977252f4b6fdd1b02d5ad7a0e3868a	7	bnnw8z3qa12yebm5d6s8bnkt	1	1
default	aide	general	kb951c1d52726b10f502fec55d9b342ff	7	qhrx40cb3d1h1pjv9a6zh3nc	1	1
default	aide	general	k87408d3cb9f83139aca9c76d1fdcf91f	7	1ndryj99rvp51gafxzj4w2sx	1	1
default	aide	general	k4b565cd5c8a480f81a561a898783a6b6	7	9tgw2gz02dygp5mn9fvspd32	1	1
default	aide	general	k6ee37677edc70b3dc3a5475736908336	7	ekb4fnd7r5fcaf05xfm3srba	1	1
default	aide	general	ke6498b877de1f855d974c6d1b6e2dae5	7	zk7w6w58sf2ejv888nxhyep5	1	1
default	aide	general	k63aa5164ef73df2f7be6bbdaec9542f8	7	8vz6tv49hzc9bhrnz6g96yyr	1	1
default	aide	general	k3d91c91ae77d1e1d4bce7fcc5fb655fd	7	kyj9jc8kppz6ht5qffn7xf1v	1	1
default	aide	general	k1b926862d792e90187e5d913d397f299	7	k7q93120xzbcprgg9w5gebdy	1	1
default	aide	general	k118dbef32562b7019094e186c51a1b10	7	xx4g58zb8h3ebe6qrg7n0sb9	1	1
default	aide	general	k5b92de32877f4b247192683045e70943	7	s1zxh22c22nbvgfper2pqs73	1	1
default	aide	general	k5d7035967362817ce5b2bf0bd2f42331	7	929vcb3fz98hzefgjgec8181	1	1
default	aide	general	kb840eeee32b3b83eec277befff9cd300	7	hr509rsdm4xry979m0sewxmx	1	1
default	aide	general	kf0859bf79235f92beb4e1734fc1aff87	7	9frctwn9ns29a7e2qxqpg6wn	1	1
default	aide	general	kb4e84424a7efc173bfe73d014df79a51	7	6vyes5pncr4ppjszg0ch494b	1	1
default	aide	general	k4ca9cb468f9d862e722afd16f7158a01	7	5qka4g1q2ebh9h7jrkxjtwz9	1	1
default	aide	general	k7f1e6e9604cd63d963949ca12e255d04	7	sqgxev7hxx0n00k8a2vsacsg	1	1
default	aide	general	k05dc3eabde2a896f5e5bfe41e05f635a	7	bq7pkkdgvg9h789t9pjxq19v	1	1
default	aide	general	k81db2e03ca571b51f8bc268d2702b58f	7	r1vb1zcqfzd5j8s6bxq570s4	1	1
default	aide	general	k0f7eb2eaa29e98cb1364d358d6fd596b	7	f1qebcd7q3adm5eqv89f556g	1	1
default	aide	general	kcb97a5664db0cc543eab87ba7dae5b8a	7	40f8mbyfhdrqqdzsv7r8dsq6	1	1
default	aide	general	ke0873f96fff0111bd9e3b4fab20b0e04	7	hq7p74xytw9y7x5e5me86twv	1	1
default	aide	general	k81f11d9d45a95d498c31cbab48a1c75a	7	6s13yn66bg2zgd67sn54a8fv	1	1
default	aide	general	k7b74fac2acecc34d1404fb59ab7feec0	7	zd3efdg8159vc3hhfy2cg5hc	1	1
default	aide	general	ka7425776b36fa242cd05107fcb32f81e	7	smr69amzx1w1x2g3mf52hrfm	1	1
default	aide	general	kedee647f0de544d37f9cf15145e4d085	7	qxvkjp39yj046jrx5a9sx5cw	1	1
\.
COPY tacenda.revisions (org, agent, memory, revision, class_no, seq, author, first_seq, state) FROM stdin;
default	aide	t77yx7tfv6cavzfqa2g80q64	1	1	2	ada	2	0
default	aide	79fbpvscf7pbhkprd5hcq9bx	1	3	4	ben	4	1
default	aide	79fbpvscf7pbhkprd5hcq9bx	2	3	5	ben	5	0
default	aide	5s6h91twrfccfm7dw5m1f74h	1	6	7	ben	7	0
default	aide	w4yb8x762qrmqxpqryzpagqb	1	9	10		10	0
default	aide	4fmtv6h6fkwepvz4vqcnn27d	1	1	11	ada	11	0
default	aide	prxqr1yvtq5419q9jsw3sjd9	1	12	13	ada	13	0
default	aide	3hp4xt7arzjhwwwbf13syjht	1	14	15	ben	15	0
default	aide	86pqj0kj3n3xw1cj3xynbbme	1	14	16	ben	16	0
default	aide	pf9nf0mq74sh6wsqjr2k271d	1	6	22	ben	22	0
default	aide	9efhc86w5hgb28pa8vhhm08y	1	6	23	ben	23	0
default	aide	g9ens734at772zhw4f804fet	1	6	24	ben	24	0
default	aide	ncz80ntndsvv1fepwy7zpsbn	1	6	25	ben	25	0
default	aide	5zwze55d05c7my5gjpf2kd19	1	6	26	ben	26	0
default	aide	9xsqe5vfcyd0v4st4gnngtyz	1	6	27	ben	27	0
default	aide	twa5stc4nympr9d9jv1bw9re	1	6	28	ben	28	0
default	aide	vcmnafcdmsmmnbf6e7z21twn	1	6	29	ben	29	0
default	aide	j8z1zsb01sw5rt7sx6c0ppy7	1	6	30	ben	30	0
default	aide	dx4tbh7mmd2bvq920gdcknpg	1	6	31	ben	31	0
default	aide	drzy8ey2g2wnpwkgpg5krb86	1	6	32	ben	32	0
default	aide	kvjbfm81c4t7nd8mrj69qrvf	1	6	33	ben	33	0
default	aide	81wt9a2672kj22vpefh0ns9p	1	6	34	ben	34	0
default	aide	g3sjq2gvw90jvpkh502nj4ey	1	6	35	ben	35	0
default	aide	m6wan50ny466kb0kekqe57gw	1	6	36	ben	36	0
default	aide	7k1k7enms2qpsrwwj5amb7tt	1	6	37	ben	37	0
default	aide	a8zdrrprq381xagcgskbr65n	1	6	38	ben	38	0
default	aide	nwdn0cbqhfht9805pe9tsxbw	1	6	39	ben	39	0
default	aide	zq94nbq0s7n8yh7xr17h6ajn	1	6	40	ben	40	0
default	aide	9ty6ahwvj3tec6sx7qty95wm	1	6	41	ben	41	0
default	aide	ym555yj53ne760tp3e2jefkw	1	6	42	ben	42	0
default	aide	6jw65z4bs17f1dw71pfrx1xz	1	6	43	ben	43	0
default	aide	xj0x8hny9ns9p66vcnaxmvf6	1	6	44	ben	44	0
default	aide	h80h2qavqf127b2pn2299kve	1	6	45	ben	45	0
default	aide	smd808zv3vspww5sg63z9cdn	1	6	46	ben	46	0
default	aide	s0k86p4rmsypafp14nf6pyma	1	6	47	ben	47	0
default	aide	ay0fk1t2kwhsecxq3z2f0csq	1	6	48	ben	48	0
default	aide	jwn7mq8p0dy0q3pfnms1cnyz	1	6	49	ben	49	0
default	aide	tnpypwmh0q0ma7awt3xyj0qc	1	6	50	ben	50	0
default	aide	yc3915zv04fv16pvmafb97xr	1	6	51	ben	51	0
default	aide	2yhecdqknfj6jbbtzsx7jfww	1	6	52	ben	52	0
default	aide	nvv901tw0spfvec63kq02wxg	1	6	53	ben	53	0
default	aide	rg5vypqqgy6yhhxc55hymfxr	1	6	54	ben	54	0
default	aide	y3nzryzsx6qcx3mwn84x86rg	1	6	55	ben	55	0
default	aide	mb6365n90yxjg42vfr9np8b7	1	6	56	ben	56	0
default	aide	c1s427m4n6f1x5qqe03d0e98	1	6	57	ben	57	0
default	aide	8nqzrvnngkz4t0c5gkyfyhe4	1	6	58	ben	58	0
default	aide	73538yrag6tdc5z934avtefh	1	6	59	ben	59	0
default	aide	3hd4zz63gpbwhtpmnnng2982	1	6	60	ben	60	0
default	aide	n1vrnhgf9cjrad9n2a5cz7k4	1	6	61	ben	61	0
default	aide	sfzhwsrejefvd69eax6ve165	1	6	62	ben	62	0
default	aide	trgpp44qhvppm2jsrwcdeket	1	6	63	ben	63	0
default	aide	0zb37z5m7sseczgzqgy1bh33	1	6	64	ben	64	0
default	aide	y057g9qpd6dsy0tnsc36pw7p	1	6	65	ben	65	0
default	aide	kqfh2anx42pnbnh853p3p0mv	1	6	66	ben	66	0
default	aide	sqfrg1qeshcm661dt4jkrm6c	1	6	67	ben	67	0
default	aide	2qdw3a8csk920bb139n0f07h	1	6	68	ben	68	0
default	aide	yhf3adeqjnp3c1mqb2cv0n0q	1	6	69	ben	69	0
default	aide	tner0mn7bzkntn7my57n54zk	1	6	70	ben	70	0
default	aide	9he847d7q7b16ah59h2wmf1p	1	6	71	ben	71	0
default	aide	wvahp00v240zxsz12bmxe56m	1	6	72	ben	72	0
default	aide	mkrds14vyd74rbfz9vj5hp14	1	6	73	ben	73	0
default	aide	jjc91nqgtm7rz9wfafacftf4	1	6	74	ben	74	0
default	aide	2mw3qm7y0c5jfwhfyc9fdgjs	1	6	75	ben	75	0
default	aide	06t9k08338whzbz0p6f6c4fb	1	6	76	ben	76	0
default	aide	5ncx4cw9ga8grb0zrs0bnjn8	1	6	77	ben	77	0
default	aide	fya3cfcrgqbmmhfah1ktyw06	1	6	78	ben	78	0
default	aide	k2k8fd4848e6xe0cxsf53xmq	1	6	79	ben	79	0
default	aide	8pw96n1g84bw98a0ej2npwf3	1	6	80	ben	80	0
default	aide	meab1d1qd3zkc4jywef4k0ka	1	6	81	ben	81	0
default	aide	4t644m2xzjs6dkgrfrantk7f	1	6	82	ben	82	0
default	aide	43csh9x56q0ym0h562skd18t	1	6	83	ben	83	0
default	aide	773w80ctt11eb0yr9qg34gdr	1	6	84	ben	84	0
default	aide	nmkqkbfz4xkhgek4bg79zhg5	1	6	85	ben	85	0
default	aide	9vvpefvhacgn8raxtgga8b4y	1	6	86	ben	86	0
default	aide	h8jr390pnetfeqqp32940nd4	1	6	87	ben	87	0
default	aide	010gfaxeymzrn2et0qwzm6b7	1	6	88	ben	88	0
default	aide	gx4z54fy7x86nq8yfaz53491	1	6	89	ben	89	0
default	aide	wcrch8xq1g99etb8sxg2rdm2	1	6	90	ben	90	0
default	aide	g6mgg6jg3xd3yp76zmss05x4	1	6	91	ben	91	0
default	aide	y18mc5dp0jwbye7vva2q74h5	1	6	92	ben	92	0
default	aide	4yp3zv8ce7p3qfdqk2s1e9ph	1	6	93	ben	93	0
default	aide	27xa8fbeg8dkkgg6hafxesmd	1	6	94	ben	94	0
default	aide	7dq0m0cems21kn60agj2jh9q	1	6	95	ben	95	0
default	aide	bnnw8z3qa12yebm5d6s8bnkt	1	6	96	ben	96	0
default	aide	qhrx40cb3d1h1pjv9a6zh3nc	1	6	97	ben	97	0
default	aide	1ndryj99rvp51gafxzj4w2sx	1	6	98	ben	98	0
default	aide	9tgw2gz02dygp5mn9fvspd32	1	6	99	ben	99	0
default	aide	ekb4fnd7r5fcaf05xfm3srba	1	6	100	ben	100	0
default	aide	zk7w6w58sf2ejv888nxhyep5	1	6	101	ben	101	0
default	aide	8vz6tv49hzc9bhrnz6g96yyr	1	6	102	ben	102	0
default	aide	kyj9jc8kppz6ht5qffn7xf1v	1	6	103	ben	103	0
default	aide	k7q93120xzbcprgg9w5gebdy	1	6	104	ben	104	0
default	aide	xx4g58zb8h3ebe6qrg7n0sb9	1	6	105	ben	105	0
default	aide	s1zxh22c22nbvgfper2pqs73	1	6	106	ben	106	0
default	aide	929vcb3fz98hzefgjgec8181	1	6	107	ben	107	0
default	aide	hr509rsdm4xry979m0sewxmx	1	6	108	ben	108	0
default	aide	9frctwn9ns29a7e2qxqpg6wn	1	6	109	ben	109	0
default	aide	6vyes5pncr4ppjszg0ch494b	1	6	110	ben	110	0
default	aide	5qka4g1q2ebh9h7jrkxjtwz9	1	6	111	ben	111	0
default	aide	sqgxev7hxx0n00k8a2vsacsg	1	6	112	ben	112	0
default	aide	bq7pkkdgvg9h789t9pjxq19v	1	6	113	ben	113	0
default	aide	r1vb1zcqfzd5j8s6bxq570s4	1	6	114	ben	114	0
default	aide	f1qebcd7q3adm5eqv89f556g	1	6	115	ben	115	0
default	aide	40f8mbyfhdrqqdzsv7r8dsq6	1	6	116	ben	116	0
default	aide	hq7p74xytw9y7x5e5me86twv	1	6	117	ben	117	0
default	aide	6s13yn66bg2zgd67sn54a8fv	1	6	118	ben	118	0
default	aide	zd3efdg8159vc3hhfy2cg5hc	1	6	119	ben	119	0
default	aide	smr69amzx1w1x2g3mf52hrfm	1	6	120	ben	120	0
default	aide	qxvkjp39yj046jrx5a9sx5cw	1	6	121	ben	121	0
\.
COPY tacenda.roster (org, agent) FROM stdin;
default	aide
\.
COPY tacenda.routed_items (org, agent, conversation, space, item) FROM stdin;
\.
COPY tacenda.sequences (org, last) FROM stdin;
default	121
\.
COPY tacenda.shared_items (org, agent, source, space, item) FROM stdin;
\.
COPY tacenda.space_grants (org, space, name, holder, actions, expires, giving_user, giving_agent) FROM stdin;
default	t_core	14gcx59mc0mm66x0c3mxakcn	user:eve	read\n	9223372036854775807	ada	
\.
COPY tacenda.space_members (org, space, member, content, governance) FROM stdin;
default	t_core	user:ben	2	0
default	t_core	user:ada	3	1
\.
COPY tacenda.space_registry (org, space) FROM stdin;
default	u_ada
default	t_core
\.
COPY tacenda.space_settings (org, space, state, path, organisation_wide, sealed, owning_users, owning_agents, description) FROM stdin;
default	u_ada	0	0	0	1	ada\n		
default	t_core	0	0	0	0			
\.
COPY tacenda.space_ties (org, party, space) FROM stdin;
default	user:ada	u_ada
default	user:ben	t_core
default	user:ada	t_core
default	user:eve	t_core
\.
COPY tacenda.spaces (org, space, stamp) FROM stdin;
default	u_ada	9182935910347183226
default	t_core	5328521327838470072
\.
COPY tacenda.tacenda_format (holds, version) FROM stdin;
database	1
\.
COPY tacenda.tallies (org, agent, activity, account, second, count) FROM stdin;
default	aide	0	ben	1798369278	3
default	aide	0	ada	1798369278	4
default	aide	1	ada2	1798369278	1
\.
COPY tacenda.tokens (org, agent, purpose, hash, holder, expires) FROM stdin;
default	aide	0	26993dd477e6c6679416ece07d0e92a6fdaf2abd1807a46ca14bf490b1034fae	ada	1798366278630
\.
COPY tacenda.unfinished_copies (org, source, copied) FROM stdin;
\.
COPY tacenda.waivers (org, agent, conversation, account) FROM stdin;
\.
COPY tacenda.workspaces (org, workspace) FROM stdin;
\.
COPY tacenda.writers (org) FROM stdin;
default
\.
ALTER TABLE ONLY tacenda.account_users
    ADD CONSTRAINT account_users_pkey PRIMARY KEY (org, agent, account);
ALTER TABLE ONLY tacenda.admissions
    ADD CONSTRAINT admissions_pkey PRIMARY KEY (org, agent, account, conversation);
ALTER TABLE ONLY tacenda.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (org, agent);
ALTER TABLE ONLY tacenda.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (org, seq);
ALTER TABLE ONLY tacenda.backfill_findings
    ADD CONSTRAINT backfill_findings_pkey PRIMARY KEY (org, source, number);
ALTER TABLE ONLY tacenda.backfill_moved
    ADD CONSTRAINT backfill_moved_pkey PRIMARY KEY (org, name);
ALTER TABLE ONLY tacenda.backfilled_spaces
    ADD CONSTRAINT backfilled_spaces_pkey PRIMARY KEY (org, space);
ALTER TABLE ONLY tacenda.class_anchors
    ADD CONSTRAINT class_anchors_pkey PRIMARY KEY (org, agent, anchor, name, class_no);
ALTER TABLE ONLY tacenda.classes
    ADD CONSTRAINT classes_pkey PRIMARY KEY (org, agent, class_no);
ALTER TABLE ONLY tacenda.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (org, agent, conversation);
ALTER TABLE ONLY tacenda.delegations
    ADD CONSTRAINT delegations_pkey PRIMARY KEY (org, name);
ALTER TABLE ONLY tacenda.derivations
    ADD CONSTRAINT derivations_pkey PRIMARY KEY (org, agent, source, derived);
ALTER TABLE ONLY tacenda.doomed_keys
    ADD CONSTRAINT doomed_keys_pkey PRIMARY KEY (org, epoch, key_check, organisation_only);
ALTER TABLE ONLY tacenda.enrolments
    ADD CONSTRAINT enrolments_pkey PRIMARY KEY (org, account);
ALTER TABLE ONLY tacenda.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (org, agent, class_no, seq);
ALTER TABLE ONLY tacenda.epoch_readers
    ADD CONSTRAINT epoch_readers_pkey PRIMARY KEY (org, reader, epoch);
ALTER TABLE ONLY tacenda.evidence
    ADD CONSTRAINT evidence_pkey PRIMARY KEY (org, agent, conversation);
ALTER TABLE ONLY tacenda.holds
    ADD CONSTRAINT holds_pkey PRIMARY KEY (org, name);
ALTER TABLE ONLY tacenda.index_blocks
    ADD CONSTRAINT index_blocks_pkey PRIMARY KEY (org, agent, class_no, term, first_seq);
ALTER TABLE ONLY tacenda.index_buckets
    ADD CONSTRAINT index_buckets_pkey PRIMARY KEY (org, agent, class_no, bucket);
ALTER TABLE ONLY tacenda.index_totals
    ADD CONSTRAINT index_totals_pkey PRIMARY KEY (org, agent, class_no);
ALTER TABLE ONLY tacenda.index_voices
    ADD CONSTRAINT index_voices_pkey PRIMARY KEY (org, agent, class_no, name);
ALTER TABLE ONLY tacenda.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (org, account);
ALTER TABLE ONLY tacenda.item_blocks
    ADD CONSTRAINT item_blocks_pkey PRIMARY KEY (org, space, class_no, term, first_seq);
ALTER TABLE ONLY tacenda.item_buckets
    ADD CONSTRAINT item_buckets_pkey PRIMARY KEY (org, space, class_no, bucket);
ALTER TABLE ONLY tacenda.item_classes
    ADD CONSTRAINT item_classes_pkey PRIMARY KEY (org, space, class_no);
ALTER TABLE ONLY tacenda.item_digests
    ADD CONSTRAINT item_digests_pkey PRIMARY KEY (org, space, digest, seq);
ALTER TABLE ONLY tacenda.item_lineage
    ADD CONSTRAINT item_lineage_pkey PRIMARY KEY (org, space, source, derived);
ALTER TABLE ONLY tacenda.item_requests
    ADD CONSTRAINT item_requests_pkey PRIMARY KEY (org, space, hash);
ALTER TABLE ONLY tacenda.item_revisions
    ADD CONSTRAINT item_revisions_pkey PRIMARY KEY (org, space, item, revision);
ALTER TABLE ONLY tacenda.item_totals
    ADD CONSTRAINT item_totals_pkey PRIMARY KEY (org, space, class_no);
ALTER TABLE ONLY tacenda.item_voices
    ADD CONSTRAINT item_voices_pkey PRIMARY KEY (org, space, class_no, name);
ALTER TABLE ONLY tacenda.items
    ADD CONSTRAINT items_pkey PRIMARY KEY (org, space, class_no, seq);
ALTER TABLE ONLY tacenda.key_epochs
    ADD CONSTRAINT key_epochs_pkey PRIMARY KEY (org, epoch);
ALTER TABLE ONLY tacenda.key_uses
    ADD CONSTRAINT key_uses_pkey PRIMARY KEY (org, epoch, first_seq);
ALTER TABLE ONLY tacenda.latest_epochs
    ADD CONSTRAINT latest_epochs_pkey PRIMARY KEY (org, agent, domain);
ALTER TABLE ONLY tacenda.link_claims
    ADD CONSTRAINT link_claims_pkey PRIMARY KEY (org, agent, known, purpose, claimant);
ALTER TABLE ONLY tacenda.link_periods
    ADD CONSTRAINT link_periods_pkey PRIMARY KEY (org, agent, account, until, member);
ALTER TABLE ONLY tacenda.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (org, agent, account);
ALTER TABLE ONLY tacenda.operator_posts
    ADD CONSTRAINT operator_posts_pkey PRIMARY KEY (org, agent, name);
ALTER TABLE ONLY tacenda.operators
    ADD CONSTRAINT operators_pkey PRIMARY KEY (org, name);
ALTER TABLE ONLY tacenda.origins
    ADD CONSTRAINT origins_pkey PRIMARY KEY (org, agent, conversation, memory);
ALTER TABLE ONLY tacenda.requests
    ADD CONSTRAINT requests_pkey PRIMARY KEY (org, agent, conversation, hash);
ALTER TABLE ONLY tacenda.revisions
    ADD CONSTRAINT revisions_pkey PRIMARY KEY (org, agent, memory, revision);
ALTER TABLE ONLY tacenda.roster
    ADD CONSTRAINT roster_pkey PRIMARY KEY (org, agent);
ALTER TABLE ONLY tacenda.routed_items
    ADD CONSTRAINT routed_items_pkey PRIMARY KEY (org, agent, conversation, space, item);
ALTER TABLE ONLY tacenda.sequences
    ADD CONSTRAINT sequences_pkey PRIMARY KEY (org);
ALTER TABLE ONLY tacenda.shared_items
    ADD CONSTRAINT shared_items_pkey PRIMARY KEY (org, agent, source, space, item);
ALTER TABLE ONLY tacenda.space_grants
    ADD CONSTRAINT space_grants_pkey PRIMARY KEY (org, space, name);
ALTER TABLE ONLY tacenda.space_members
    ADD CONSTRAINT space_members_pkey PRIMARY KEY (org, space, member);
ALTER TABLE ONLY tacenda.space_registry
    ADD CONSTRAINT space_registry_pkey PRIMARY KEY (org, space);
ALTER TABLE ONLY tacenda.space_settings
    ADD CONSTRAINT space_settings_pkey PRIMARY KEY (org, space);
ALTER TABLE ONLY tacenda.space_ties
    ADD CONSTRAINT space_ties_pkey PRIMARY KEY (org, party, space);
ALTER TABLE ONLY tacenda.spaces
    ADD CONSTRAINT spaces_pkey PRIMARY KEY (org, space);
ALTER TABLE ONLY tacenda.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (org, agent, activity, account, second);
ALTER TABLE ONLY tacenda.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (org, agent, purpose, hash);
ALTER TABLE ONLY tacenda.unfinished_copies
    ADD CONSTRAINT unfinished_copies_pkey PRIMARY KEY (org);
ALTER TABLE ONLY tacenda.waivers
    ADD CONSTRAINT waivers_pkey PRIMARY KEY (org, agent, conversation, account);
ALTER TABLE ONLY tacenda.workspaces
    ADD CONSTRAINT workspaces_pkey PRIMARY KEY (org, workspace);
ALTER TABLE ONLY tacenda.writers
    ADD CONSTRAINT writers_pkey PRIMARY KEY (org);
ALTER TABLE ONLY tacenda.account_users
    ADD CONSTRAINT account_users_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.backfilled_spaces
    ADD CONSTRAINT backfilled_spaces_org_space_fkey FOREIGN KEY (org, space) REFERENCES tacenda.spaces(org, space);
ALTER TABLE ONLY tacenda.classes
    ADD CONSTRAINT classes_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.conversations
    ADD CONSTRAINT conversations_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.derivations
    ADD CONSTRAINT derivations_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.entries
    ADD CONSTRAINT entries_org_agent_class_no_fkey FOREIGN KEY (org, agent, class_no) REFERENCES tacenda.classes(org, agent, class_no);
ALTER TABLE ONLY tacenda.evidence
    ADD CONSTRAINT evidence_org_agent_conversation_fkey FOREIGN KEY (org, agent, conversation) REFERENCES tacenda.conversations(org, agent, conversation);
ALTER TABLE ONLY tacenda.index_blocks
    ADD CONSTRAINT index_blocks_org_agent_class_no_fkey FOREIGN KEY (org, agent, class_no) REFERENCES tacenda.classes(org, agent, class_no);
ALTER TABLE ONLY tacenda.index_buckets
    ADD CONSTRAINT index_buckets_org_agent_class_no_fkey FOREIGN KEY (org, agent, class_no) REFERENCES tacenda.classes(org, agent, class_no);
ALTER TABLE ONLY tacenda.index_totals
    ADD CONSTRAINT index_totals_org_agent_class_no_fkey FOREIGN KEY (org, agent, class_no) REFERENCES tacenda.classes(org, agent, class_no);
ALTER TABLE ONLY tacenda.index_voices
    ADD CONSTRAINT index_voices_org_agent_class_no_fkey FOREIGN KEY (org, agent, class_no) REFERENCES tacenda.classes(org, agent, class_no);
ALTER TABLE ONLY tacenda.item_blocks
    ADD CONSTRAINT item_blocks_org_space_class_no_fkey FOREIGN KEY (org, space, class_no) REFERENCES tacenda.item_classes(org, space, class_no);
ALTER TABLE ONLY tacenda.item_buckets
    ADD CONSTRAINT item_buckets_org_space_class_no_fkey FOREIGN KEY (org, space, class_no) REFERENCES tacenda.item_classes(org, space, class_no);
ALTER TABLE ONLY tacenda.item_classes
    ADD CONSTRAINT item_classes_org_space_fkey FOREIGN KEY (org, space) REFERENCES tacenda.spaces(org, space);
ALTER TABLE ONLY tacenda.item_digests
    ADD CONSTRAINT item_digests_org_space_fkey FOREIGN KEY (org, space) REFERENCES tacenda.spaces(org, space);
ALTER TABLE ONLY tacenda.item_lineage
    ADD CONSTRAINT item_lineage_org_space_fkey FOREIGN KEY (org, space) REFERENCES tacenda.spaces(org, space);
ALTER TABLE ONLY tacenda.item_requests
    ADD CONSTRAINT item_requests_org_space_fkey FOREIGN KEY (org, space) REFERENCES tacenda.spaces(org, space);
ALTER TABLE ONLY tacenda.item_totals
    ADD CONSTRAINT item_totals_org_space_class_no_fkey FOREIGN KEY (org, space, class_no) REFERENCES tacenda.item_classes(org, space, class_no);
ALTER TABLE ONLY tacenda.item_voices
    ADD CONSTRAINT item_voices_org_space_class_no_fkey FOREIGN KEY (org, space, class_no) REFERENCES tacenda.item_classes(org, space, class_no);
ALTER TABLE ONLY tacenda.items
    ADD CONSTRAINT items_org_space_class_no_fkey FOREIGN KEY (org, space, class_no) REFERENCES tacenda.item_classes(org, space, class_no);
ALTER TABLE ONLY tacenda.key_uses
    ADD CONSTRAINT key_uses_org_epoch_fkey FOREIGN KEY (org, epoch) REFERENCES tacenda.key_epochs(org, epoch);
ALTER TABLE ONLY tacenda.link_claims
    ADD CONSTRAINT link_claims_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.link_periods
    ADD CONSTRAINT link_periods_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.links
    ADD CONSTRAINT links_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.operator_posts
    ADD CONSTRAINT operator_posts_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.origins
    ADD CONSTRAINT origins_org_agent_conversation_fkey FOREIGN KEY (org, agent, conversation) REFERENCES tacenda.conversations(org, agent, conversation);
ALTER TABLE ONLY tacenda.requests
    ADD CONSTRAINT requests_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.routed_items
    ADD CONSTRAINT routed_items_org_agent_conversation_fkey FOREIGN KEY (org, agent, conversation) REFERENCES tacenda.conversations(org, agent, conversation);
ALTER TABLE ONLY tacenda.shared_items
    ADD CONSTRAINT shared_items_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.space_grants
    ADD CONSTRAINT space_grants_org_space_fkey FOREIGN KEY (org, space) REFERENCES tacenda.spaces(org, space);
ALTER TABLE ONLY tacenda.space_members
    ADD CONSTRAINT space_members_org_space_fkey FOREIGN KEY (org, space) REFERENCES tacenda.spaces(org, space);
ALTER TABLE ONLY tacenda.space_settings
    ADD CONSTRAINT space_settings_org_space_fkey FOREIGN KEY (org, space) REFERENCES tacenda.spaces(org, space);
ALTER TABLE ONLY tacenda.tallies
    ADD CONSTRAINT tallies_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.tokens
    ADD CONSTRAINT tokens_org_agent_fkey FOREIGN KEY (org, agent) REFERENCES tacenda.agents(org, agent);
ALTER TABLE ONLY tacenda.waivers
    ADD CONSTRAINT waivers_org_agent_conversation_fkey FOREIGN KEY (org, agent, conversation) REFERENCES tacenda.conversations(org, agent, conversation);

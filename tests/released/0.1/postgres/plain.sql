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
default	aide	1	bot\n	ada	0	1	8454302052327946723
\.
COPY tacenda.audit (org, seq, at, event, fields, previous, hash) FROM stdin;
default	1	1798365678251	agent.configured	agent\taide\ntype\tassistant\nrecall_unknown\tfalse\nself\tbot\n		0a434a922213d4fb3c07e0d8886a583e435b0efee5e9516031bc6800c501cb65
default	2	1798365678254	binding.offered	agent\taide\naccount\tada\n	0a434a922213d4fb3c07e0d8886a583e435b0efee5e9516031bc6800c501cb65	720608793f7278be9a5820df1d334cd43b2a561cf0d4ebc30d0f346d1a528c35
default	3	1798365678258	binding.made	agent\taide\nactor\tada\n	720608793f7278be9a5820df1d334cd43b2a561cf0d4ebc30d0f346d1a528c35	9e1ea0f9c0a20a42c2eb36758671b9375c7b39c80b6539c826e3657a638a72c1
default	4	1798365678260	conversation.reported	agent\taide\nconversation\tdm\nepoch\t1\nshape\tdirect\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t1\n	9e1ea0f9c0a20a42c2eb36758671b9375c7b39c80b6539c826e3657a638a72c1	30698738e71ed7918e385d64c986a1ecd8170987240f127e5310576a4498eb00
default	5	1798365678266	conversation.reported	agent\taide\nconversation\tphone\nepoch\t1\nshape\tdirect\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t1\n	30698738e71ed7918e385d64c986a1ecd8170987240f127e5310576a4498eb00	1007a983dded293d82bbd471ec94dffee400bf363453b583b1b1a506411bc899
default	6	1798365678266	conversation.reported	agent\taide\nconversation\tben\nepoch\t1\nshape\tdirect\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t1\n	1007a983dded293d82bbd471ec94dffee400bf363453b583b1b1a506411bc899	d265cc48e0bba8c7c7eac92ef722b81828fa614c393def0c6300639200469af3
default	7	1798365678267	conversation.reported	agent\taide\nconversation\tteam\nepoch\t1\nshape\tgroup\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t2\n	d265cc48e0bba8c7c7eac92ef722b81828fa614c393def0c6300639200469af3	3ea3caeec70a506591f24da75cb50d9e2751b03a847982c09739bbf90af2ef1c
default	8	1798365678268	conversation.reported	agent\taide\nconversation\tgeneral\nepoch\t1\nshape\tchannel\nvisibility\tworkspace\nworkspace\tacme\nexternal\tfalse\ncomplete\tfalse\nreaders\t0\n	3ea3caeec70a506591f24da75cb50d9e2751b03a847982c09739bbf90af2ef1c	1b06154082b9a931d4a4e0b5b4cc6f0dd09138e13fbcdf079e0e7ea56297bbb9
default	9	1798365678269	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	1b06154082b9a931d4a4e0b5b4cc6f0dd09138e13fbcdf079e0e7ea56297bbb9	42424bb29f29a8107c88c6d1a91aa294ace974787641a2fedeeb1649729cdb99
default	10	1798365678271	memory.remembered	agent\taide\nactor\tada\nconversation\tdm\nmemory\tj9g8jjmj068zng1d5bn5qeg4\nrevision\t1\nband\tconfidential\n	42424bb29f29a8107c88c6d1a91aa294ace974787641a2fedeeb1649729cdb99	792819d13c2c14dd02cdf48e652265bfa38f95449d29cf048e20eb8d147b8df1
default	11	1798365678282	verdict	agent\taide\nactor\tben\nconversation\tteam\nverdict\tengage\nrule\tanyone\nband\tconfidential\n	792819d13c2c14dd02cdf48e652265bfa38f95449d29cf048e20eb8d147b8df1	372c8ef84c2b35a967494d861985fcfbc86dbabf31a1a44ee5e1f966631ee135
default	12	1798365678283	memory.remembered	agent\taide\nactor\tben\nconversation\tteam\nmemory\tgskz51v4j9jybrqf7c1jncm7\nrevision\t1\nband\tconfidential\n	372c8ef84c2b35a967494d861985fcfbc86dbabf31a1a44ee5e1f966631ee135	f410e0403aaea6d2c5cbfc4acb862f086d182ec424af1cf84b4e06e46d0498f8
default	13	1798365678285	verdict	agent\taide\nactor\tben\nconversation\tteam\nverdict\tengage\nrule\tanyone\nband\tconfidential\n	f410e0403aaea6d2c5cbfc4acb862f086d182ec424af1cf84b4e06e46d0498f8	20a6c39e7a38281921442dbe2ec350192d5e16a0a8cdede63b3aea564db024cd
default	14	1798365678286	memory.revised	agent\taide\nactor\tben\nconversation\tteam\nmemory\tgskz51v4j9jybrqf7c1jncm7\nrevision\t2\nband\tconfidential\n	20a6c39e7a38281921442dbe2ec350192d5e16a0a8cdede63b3aea564db024cd	26e8cd9914af85438f0206a3c53e5f9d787a2e154ae06ef851bc23696b20ad81
default	15	1798365678290	verdict	agent\taide\nactor\tben\nconversation\tgeneral\nverdict\tengage\nrule\tanyone\nband\tworkspace\n	26e8cd9914af85438f0206a3c53e5f9d787a2e154ae06ef851bc23696b20ad81	1a800f612b12e60308d76670d8f1415c884dbd234c4120b2b40cb364a466b96a
default	16	1798365678290	memory.remembered	agent\taide\nactor\tben\nconversation\tgeneral\nmemory\t4hma2md4ks3gvz57h7ppqk2n\nrevision\t1\nband\tworkspace\n	1a800f612b12e60308d76670d8f1415c884dbd234c4120b2b40cb364a466b96a	bebcc525effd8632a82fc709c310af7ad695e83948317473c6a10f919ace9e53
default	17	1798365678294	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	bebcc525effd8632a82fc709c310af7ad695e83948317473c6a10f919ace9e53	f31506cc24e16339736bfc35f2738e9a178296f6e5b1bfdf290b4b8d25a34a94
default	18	1798365678294	memory.remembered	agent\taide\nactor\tada\nconversation\tdm\nmemory\tngbgh2q994s6bs0043f2k79s\nrevision\t1\nband\tconfidential\n	f31506cc24e16339736bfc35f2738e9a178296f6e5b1bfdf290b4b8d25a34a94	d209ecac7bcee5ae705755d43ad103409874707527a4a6fc9d38fd227d421908
default	19	1798365678297	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	d209ecac7bcee5ae705755d43ad103409874707527a4a6fc9d38fd227d421908	7a50a19bd2c3e8486459b2c2dbca541e9c6e094e1a4876dcc4b1dead4c962b8d
default	20	1798365678297	memory.forgotten	agent\taide\nactor\tada\nconversation\tdm\nmemory\tngbgh2q994s6bs0043f2k79s\nitems\t1\n	7a50a19bd2c3e8486459b2c2dbca541e9c6e094e1a4876dcc4b1dead4c962b8d	9e55eaa171fa829e0ee3099e50d0e2d8e341dd9810fa08877e54fa64d5673bf7
default	21	1798365678300	memory.derived	agent\taide\nmemory\t8nc0txqvk2g9dh980rrmvygk\nrevision\t1\nband\tconfidential\nsources\t2\n	9e55eaa171fa829e0ee3099e50d0e2d8e341dd9810fa08877e54fa64d5673bf7	f781bb52de9d70eaded52a1b96f081b77f4e48b6156aeeaec446e931a1880c31
default	22	1798365678302	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	f781bb52de9d70eaded52a1b96f081b77f4e48b6156aeeaec446e931a1880c31	86549d8680ae55582b7f910618060231a17d34ee33bc90a0f34438af54374746
default	23	1798365678303	memory.remembered	agent\taide\nactor\tada\nconversation\tdm\nmemory\t9qa55e7kt964t8skfy5pt8vj\nrevision\t1\nband\tconfidential\n	86549d8680ae55582b7f910618060231a17d34ee33bc90a0f34438af54374746	ca9f0c028cbcc8e4a3c207324cfdafe799ec89076252ca69e52bfa060ee54383
default	24	1798365678304	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	ca9f0c028cbcc8e4a3c207324cfdafe799ec89076252ca69e52bfa060ee54383	86fd61fd234cfa4f788b6dc58b6488ea83d18f4c1c8eae85921b7d995514d3fc
default	25	1798365678305	memory.shared	agent\taide\nactor\tada\nconversation\tdm\nmemory\t5qmjcmrw0737s5ted4q3mcvb\nrevision\t1\nband\tconfidential\nsource\t9qa55e7kt964t8skfy5pt8vj\naccount\tada\naccount\tben\n	86fd61fd234cfa4f788b6dc58b6488ea83d18f4c1c8eae85921b7d995514d3fc	078f9f9178ee7cf21093f26112006e2dc2c38145f3da23e43572495c56b57315
default	26	1798365678307	verdict	agent\taide\nactor\tben\nconversation\tteam\nverdict\tengage\nrule\tanyone\nband\tconfidential\n	078f9f9178ee7cf21093f26112006e2dc2c38145f3da23e43572495c56b57315	8b02028e75d570b6927fd6230ae6512fcec94880d47bdb68557c047a1f0478e8
default	27	1798365678310	conversation.reported	agent\taide\nconversation\tteam\nepoch\t2\nshape\tgroup\nvisibility\tprivate\nworkspace\tacme\nexternal\tfalse\ncomplete\ttrue\nreaders\t3\n	8b02028e75d570b6927fd6230ae6512fcec94880d47bdb68557c047a1f0478e8	56e243fd04a4620c4d76d173d4662a04e80d9565f34f498ca71f37744673310d
default	28	1798365678311	admission.granted	agent\taide\nconversation\tteam\naccount\tcam\n	56e243fd04a4620c4d76d173d4662a04e80d9565f34f498ca71f37744673310d	b95f22ba75d6c4255a6a4aa6cd03b8b1c7a3ffb58340aff3f9eb5dc9a6fbda25
default	29	1798365678312	link.asked	agent\taide\nactor\tada2\nconversation\tphone\n	b95f22ba75d6c4255a6a4aa6cd03b8b1c7a3ffb58340aff3f9eb5dc9a6fbda25	8f12913de0f8cd876ebbd8f772b26098276b8a061cdb1cf79d6af1f5f10345bf
default	30	1798365678314	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	8f12913de0f8cd876ebbd8f772b26098276b8a061cdb1cf79d6af1f5f10345bf	1d80950e5f1813b3bec1c07ac5ca6fd95d178cfbd48b5203d14a2f88df7b092e
default	31	1798365678315	link.claimed	agent\taide\nactor\tada\nconversation\tdm\naccount\tada2\n	1d80950e5f1813b3bec1c07ac5ca6fd95d178cfbd48b5203d14a2f88df7b092e	bb89e775434b167a54170022ad9a4129c4b5a5f38bdbc91a5656544c5757cc61
default	32	1798365678316	verdict	agent\taide\nactor\tada\nconversation\tdm\nverdict\tengage\nrule\tprincipal\nband\tconfidential\n	bb89e775434b167a54170022ad9a4129c4b5a5f38bdbc91a5656544c5757cc61	797d1301a09e686ebad4d16037376a138c4309cf75d3bf98445e07d3a931f4fb
default	33	1798365678317	link.made	agent\taide\nactor\tada\naccount\tada2\n	797d1301a09e686ebad4d16037376a138c4309cf75d3bf98445e07d3a931f4fb	19f28f618f010ddf7661057e6ddda387cb41053783001751ae83c43c678025d4
default	34	1798365678319	operator.appointed	operator\tolga\nrole\towner\n	19f28f618f010ddf7661057e6ddda387cb41053783001751ae83c43c678025d4	669ede534f2aca301383ac7be5b4724555c6e7be8c84bce2742b18cd9a3013f9
default	35	1798365678320	hold.placed	operator\tolga\nhold\tcase\nagent\taide\nconversation\tteam\n	669ede534f2aca301383ac7be5b4724555c6e7be8c84bce2742b18cd9a3013f9	c7f1f919e274f7a1699279984053d95813d7a23b649c13d2320ecc15bd9505fe
default	36	1798365678321	space.created	agent\tops\nrank\tadmin\nspace\tu_ada\nowner\tuser:ada\n	c7f1f919e274f7a1699279984053d95813d7a23b649c13d2320ecc15bd9505fe	c1c79173e6d346be1f8bf34597af2d9475cdf367a1108e132d031e7c56370235
default	37	1798365678324	item.added	user\tada\nspace\tu_ada\nitem\t537c1h4q578b367vj9ghtqbj\nrevision\t1\n	c1c79173e6d346be1f8bf34597af2d9475cdf367a1108e132d031e7c56370235	5ca2f6874f6cbe7f1ed540a6c6cca87cc3a89fae20ba756ba919c5b990eb496f
default	38	1798365678330	space.created	agent\tops\nrank\tadmin\nspace\tt_core\nmember\tuser:ben\nroles\tcontributor/none\nmember\tuser:ada\nroles\teditor/manager\n	5ca2f6874f6cbe7f1ed540a6c6cca87cc3a89fae20ba756ba919c5b990eb496f	9d09f45b03544ca07a33896f7cf0a3e3a16027672e308422c57925a0109ecc0b
default	39	1798365678331	item.added	user\tben\nspace\tt_core\nitem\tqpd4s8bj7s3ab8fhtchz7bvq\nrevision\t1\n	9d09f45b03544ca07a33896f7cf0a3e3a16027672e308422c57925a0109ecc0b	145f554644a478487effbae49f2b53a652e41e9550fc62419b6000ece00cde8a
default	40	1798365678334	grant.given	user\tada\nspace\tt_core\ngrant\t96wagv0q9hcpbm2dq7kvns02\nholder\tuser:eve\naction\tread\n	145f554644a478487effbae49f2b53a652e41e9550fc62419b6000ece00cde8a	3047f502511c227db7f76bcb515db082d7f8a021aa24f75643834fdca6d2f840
default	41	1798365678336	user.mapped	agent\taide\naccount\tada\nuser\tada\n	3047f502511c227db7f76bcb515db082d7f8a021aa24f75643834fdca6d2f840	ec0cc8ba21a8cdc323b699b1d322cfd1293b44aa089757b750c30b5aa3664714
default	42	1798365678343	history.imported	agent\taide\nstored\t100\nrepeated\t0\nobserved\t0\nrefused\t0\n	ec0cc8ba21a8cdc323b699b1d322cfd1293b44aa089757b750c30b5aa3664714	00b59f6dce780c9a29afd8a8b5985575e0a892868ef0c53d34d18afeeb02b187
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
default	aide	dm	1	2476034512351346410	0
default	aide	phone	1	1713876321353413303	0
default	aide	ben	1	1782140017660128866	0
default	aide	general	1	7817713810874688586	0
default	aide	team	3	3187707671839509060	0
\.
COPY tacenda.delegations (org, name, "user", delegate, session, actions, spaces, expires) FROM stdin;
\.
COPY tacenda.derivations (org, agent, source, derived) FROM stdin;
default	aide	gskz51v4j9jybrqf7c1jncm7	8nc0txqvk2g9dh980rrmvygk
default	aide	j9g8jjmj068zng1d5bn5qeg4	8nc0txqvk2g9dh980rrmvygk
default	aide	9qa55e7kt964t8skfy5pt8vj	5qmjcmrw0737s5ted4q3mcvb
\.
COPY tacenda.doomed_keys (org, epoch, key_check, organisation_only) FROM stdin;
\.
COPY tacenda.enrolments (org, account, key, public_key, since, former, settled, recoverable_until, mac) FROM stdin;
\.
COPY tacenda.entries (org, agent, class_no, seq, memory, revision, kind, author, conversation, shape, ceiling, speakers, inherited, bound, first_seq, written_at, key_epoch, words, subject, body, dimensions, embedding) FROM stdin;
default	aide	1	2	j9g8jjmj068zng1d5bn5qeg4	1	0	ada	dm	0	2		0		2	1798365678271	0	0	ada	\\x492072657369676e20616674657220746865206c61756e6368	3	\\x0000803f0000000000000000
default	aide	3	4	gskz51v4j9jybrqf7c1jncm7	1	0	ben	team	1	2		0		4	1798365678283	0	0		\\x546865206c61756e636820697320696e20417072696c	0	\\x
default	aide	3	5	gskz51v4j9jybrqf7c1jncm7	2	0	ben	team	1	2		0		5	1798365678286	0	0		\\x546865206c61756e636820697320696e204d6179	3	\\x000000000000803f00000000
default	aide	6	7	4hma2md4ks3gvz57h7ppqk2n	1	0	ben	general	2	0		0		7	1798365678290	0	0		\\x436166c3a92066c3bc7220e69db1e4baac206c61756e6368	3	\\x00000000000000000000803f
default	aide	9	10	8nc0txqvk2g9dh980rrmvygk	1	3			2	2		0		10	1798365678300	0	0		\\x416461206c656176657320696e204d6179	0	\\x
default	aide	1	11	9qa55e7kt964t8skfy5pt8vj	1	0	ada	dm	0	2		0		11	1798365678303	0	0		\\x412067696674	0	\\x
default	aide	12	13	5qmjcmrw0737s5ted4q3mcvb	1	4	ada	dm	0	2		0		13	1798365678305	0	0		\\x412067696674	0	\\x
default	aide	14	15	212dphq6bw1zypg5rqsfwy3z	1	1	ben	team	1	2		0		15	1798365678307	0	0		\\x5768656e2069732069743f	0	\\x
default	aide	14	16	vrh38grxyagbyxgqvnpwpndp	1	2	ben	team	1	2		0		16	1798365678309	0	0		\\x496e204d6179	0	\\x
default	aide	6	22	8ybj0h2641z6p21zftdx5208	1	0	ben	general	2	0		0		22	1798365678343	0	0		\\x66696c6c65722030	0	\\x
default	aide	6	23	zwfhw2vsrt4hd4cymgek2gt0	1	0	ben	general	2	0		0		23	1798365678343	0	0		\\x66696c6c65722031	0	\\x
default	aide	6	24	gd74d974qh7zk1mbhq8k7ykn	1	0	ben	general	2	0		0		24	1798365678343	0	0		\\x66696c6c65722032	0	\\x
default	aide	6	25	86mjdcxdz88dmbskvw1x49ab	1	0	ben	general	2	0		0		25	1798365678343	0	0		\\x66696c6c65722033	0	\\x
default	aide	6	26	42exkezpp7vryc8p09fjkg0h	1	0	ben	general	2	0		0		26	1798365678343	0	0		\\x66696c6c65722034	0	\\x
default	aide	6	27	teyj3x0krew3z9tk65651ymh	1	0	ben	general	2	0		0		27	1798365678343	0	0		\\x66696c6c65722035	0	\\x
default	aide	6	28	wm9wrstmzrj47cb4tssdme5p	1	0	ben	general	2	0		0		28	1798365678343	0	0		\\x66696c6c65722036	0	\\x
default	aide	6	29	z4n45b0qchkj5ffw9extx0gs	1	0	ben	general	2	0		0		29	1798365678343	0	0		\\x66696c6c65722037	0	\\x
default	aide	6	30	pewd9mc6mn3epeb4xs9zwpcn	1	0	ben	general	2	0		0		30	1798365678343	0	0		\\x66696c6c65722038	0	\\x
default	aide	6	31	nwpd2e2eeyzek6z6vydy8hca	1	0	ben	general	2	0		0		31	1798365678343	0	0		\\x66696c6c65722039	0	\\x
default	aide	6	32	wp7ev6vgfzrhvey06bwvw7tm	1	0	ben	general	2	0		0		32	1798365678343	0	0		\\x66696c6c6572203130	0	\\x
default	aide	6	33	hz4ptcs1q5xyeaahhhwftd16	1	0	ben	general	2	0		0		33	1798365678343	0	0		\\x66696c6c6572203131	0	\\x
default	aide	6	34	y6j2jvzmbdfxc21jnpsqmk3b	1	0	ben	general	2	0		0		34	1798365678343	0	0		\\x66696c6c6572203132	0	\\x
default	aide	6	35	ry7212j8hh1z49hjfmh83sa9	1	0	ben	general	2	0		0		35	1798365678343	0	0		\\x66696c6c6572203133	0	\\x
default	aide	6	36	v4s5c6v2c2fngadpxc697wdc	1	0	ben	general	2	0		0		36	1798365678343	0	0		\\x66696c6c6572203134	0	\\x
default	aide	6	37	dmeq97tk65bt1m20r8kf70sa	1	0	ben	general	2	0		0		37	1798365678343	0	0		\\x66696c6c6572203135	0	\\x
default	aide	6	38	pa1m307zzz3zkgax6547fd2q	1	0	ben	general	2	0		0		38	1798365678343	0	0		\\x66696c6c6572203136	0	\\x
default	aide	6	39	xqghcts7n6ambrbqsbq398v8	1	0	ben	general	2	0		0		39	1798365678343	0	0		\\x66696c6c6572203137	0	\\x
default	aide	6	40	9e5dnr1h2mpjb2jws0pfp66h	1	0	ben	general	2	0		0		40	1798365678343	0	0		\\x66696c6c6572203138	0	\\x
default	aide	6	41	2r57wwcqd1785rqz4b1qr8c1	1	0	ben	general	2	0		0		41	1798365678343	0	0		\\x66696c6c6572203139	0	\\x
default	aide	6	42	fvjkx2ksmarhjmg2129hctcw	1	0	ben	general	2	0		0		42	1798365678343	0	0		\\x66696c6c6572203230	0	\\x
default	aide	6	43	w76r1kg6r6enm0kzxmshhfy6	1	0	ben	general	2	0		0		43	1798365678343	0	0		\\x66696c6c6572203231	0	\\x
default	aide	6	44	80kgfa9kk8z33dm6hv0jtjwb	1	0	ben	general	2	0		0		44	1798365678343	0	0		\\x66696c6c6572203232	0	\\x
default	aide	6	45	9yxn5yb2m7qd6sza45y6mpaa	1	0	ben	general	2	0		0		45	1798365678343	0	0		\\x66696c6c6572203233	0	\\x
default	aide	6	46	gr5bz2h71prm5hd1gxrw62c9	1	0	ben	general	2	0		0		46	1798365678343	0	0		\\x66696c6c6572203234	0	\\x
default	aide	6	47	1jf0y81qd2m7hwpjcggyqw8c	1	0	ben	general	2	0		0		47	1798365678343	0	0		\\x66696c6c6572203235	0	\\x
default	aide	6	48	by3darfdt8s75mhr16bcwbh0	1	0	ben	general	2	0		0		48	1798365678343	0	0		\\x66696c6c6572203236	0	\\x
default	aide	6	49	sq30fr3ayang7qypmpq441hc	1	0	ben	general	2	0		0		49	1798365678343	0	0		\\x66696c6c6572203237	0	\\x
default	aide	6	50	vb4wyjrynk5cy61apt4zgkk3	1	0	ben	general	2	0		0		50	1798365678343	0	0		\\x66696c6c6572203238	0	\\x
default	aide	6	51	npb1zm94sv32cn923fyjm0pz	1	0	ben	general	2	0		0		51	1798365678343	0	0		\\x66696c6c6572203239	0	\\x
default	aide	6	52	8w5qtsm01c2xnvsmp4n3v0xs	1	0	ben	general	2	0		0		52	1798365678343	0	0		\\x66696c6c6572203330	0	\\x
default	aide	6	53	a1ax0j2r2g9j5s6mzwat4ns4	1	0	ben	general	2	0		0		53	1798365678343	0	0		\\x66696c6c6572203331	0	\\x
default	aide	6	54	17rt9gg2p4f69z2majfaazp8	1	0	ben	general	2	0		0		54	1798365678343	0	0		\\x66696c6c6572203332	0	\\x
default	aide	6	55	gsjchn4hvhezs6xza4kp8xjn	1	0	ben	general	2	0		0		55	1798365678343	0	0		\\x66696c6c6572203333	0	\\x
default	aide	6	56	je57tr2822ws9pbmdtbcacm5	1	0	ben	general	2	0		0		56	1798365678343	0	0		\\x66696c6c6572203334	0	\\x
default	aide	6	57	qn88pvj599e1sg96kxckab04	1	0	ben	general	2	0		0		57	1798365678343	0	0		\\x66696c6c6572203335	0	\\x
default	aide	6	58	b7p8pz3mh38q5pmkrq1hfrpv	1	0	ben	general	2	0		0		58	1798365678343	0	0		\\x66696c6c6572203336	0	\\x
default	aide	6	59	m06qmhvq1q3yhs5g8xsdd5tp	1	0	ben	general	2	0		0		59	1798365678343	0	0		\\x66696c6c6572203337	0	\\x
default	aide	6	60	zakns4qgv40yhmzd22nccdp4	1	0	ben	general	2	0		0		60	1798365678343	0	0		\\x66696c6c6572203338	0	\\x
default	aide	6	61	njwhgfrb07zsxr8vnjve67h0	1	0	ben	general	2	0		0		61	1798365678343	0	0		\\x66696c6c6572203339	0	\\x
default	aide	6	62	nfgj3npwkx4dzcer6drpth3e	1	0	ben	general	2	0		0		62	1798365678343	0	0		\\x66696c6c6572203430	0	\\x
default	aide	6	63	aq3ayk6q2jh1c9stn2bd1qvw	1	0	ben	general	2	0		0		63	1798365678343	0	0		\\x66696c6c6572203431	0	\\x
default	aide	6	64	wzakefe3j91yscjn778d1p5d	1	0	ben	general	2	0		0		64	1798365678343	0	0		\\x66696c6c6572203432	0	\\x
default	aide	6	65	bgxq1zwnp6nsbxe6jr661yzs	1	0	ben	general	2	0		0		65	1798365678343	0	0		\\x66696c6c6572203433	0	\\x
default	aide	6	66	v6wf03vzeeprg5xr4qe3f21n	1	0	ben	general	2	0		0		66	1798365678343	0	0		\\x66696c6c6572203434	0	\\x
default	aide	6	67	wyfb1c3j2pxebzjwspmkpxvr	1	0	ben	general	2	0		0		67	1798365678343	0	0		\\x66696c6c6572203435	0	\\x
default	aide	6	68	dk7c0s605v8q694spc5ngmpt	1	0	ben	general	2	0		0		68	1798365678343	0	0		\\x66696c6c6572203436	0	\\x
default	aide	6	69	16yyt0q58t8b7cg9d0578kft	1	0	ben	general	2	0		0		69	1798365678343	0	0		\\x66696c6c6572203437	0	\\x
default	aide	6	70	peytenx2bm4eaxzeg35y5stv	1	0	ben	general	2	0		0		70	1798365678343	0	0		\\x66696c6c6572203438	0	\\x
default	aide	6	71	me1wwe3ym1b9f90pyzxh3d9n	1	0	ben	general	2	0		0		71	1798365678343	0	0		\\x66696c6c6572203439	0	\\x
default	aide	6	72	8cqhwecyd482ahpgxwqd9n3p	1	0	ben	general	2	0		0		72	1798365678343	0	0		\\x66696c6c6572203530	0	\\x
default	aide	6	73	0gh9p1fsdycn0922svt3emja	1	0	ben	general	2	0		0		73	1798365678343	0	0		\\x66696c6c6572203531	0	\\x
default	aide	6	74	b6c1egk7f2hv7y10w8kqddt3	1	0	ben	general	2	0		0		74	1798365678343	0	0		\\x66696c6c6572203532	0	\\x
default	aide	6	75	5vx8zrcdstpm8vdw2ptsn80y	1	0	ben	general	2	0		0		75	1798365678343	0	0		\\x66696c6c6572203533	0	\\x
default	aide	6	76	8hsxpkqdb469611bynwbdnxy	1	0	ben	general	2	0		0		76	1798365678343	0	0		\\x66696c6c6572203534	0	\\x
default	aide	6	77	ss3qbmdqak6fdd4dhg705sjy	1	0	ben	general	2	0		0		77	1798365678343	0	0		\\x66696c6c6572203535	0	\\x
default	aide	6	78	tqmj8ynrvd27gfhvrh302efk	1	0	ben	general	2	0		0		78	1798365678343	0	0		\\x66696c6c6572203536	0	\\x
default	aide	6	79	bf1a9kqx85nh3sg27ayeeqt4	1	0	ben	general	2	0		0		79	1798365678343	0	0		\\x66696c6c6572203537	0	\\x
default	aide	6	80	eh6rdwswf73d44rkxcrgy1dw	1	0	ben	general	2	0		0		80	1798365678343	0	0		\\x66696c6c6572203538	0	\\x
default	aide	6	81	c8q92xa87p78p4x92nnm95gb	1	0	ben	general	2	0		0		81	1798365678343	0	0		\\x66696c6c6572203539	0	\\x
default	aide	6	82	d9gjqasafta4dybtvf9w85vz	1	0	ben	general	2	0		0		82	1798365678343	0	0		\\x66696c6c6572203630	0	\\x
default	aide	6	83	f9qk017q1xeba8nmtwx3f75s	1	0	ben	general	2	0		0		83	1798365678343	0	0		\\x66696c6c6572203631	0	\\x
default	aide	6	84	pnz2g11h7sqrc3mdnyyv8v6p	1	0	ben	general	2	0		0		84	1798365678343	0	0		\\x66696c6c6572203632	0	\\x
default	aide	6	85	rrjhjtezdm5m4g5mybhhnt9t	1	0	ben	general	2	0		0		85	1798365678343	0	0		\\x66696c6c6572203633	0	\\x
default	aide	6	86	rdy3ve960z7japn8wyz6yct5	1	0	ben	general	2	0		0		86	1798365678343	0	0		\\x66696c6c6572203634	0	\\x
default	aide	6	87	wpvm5vrcss9awevk9ww7hj41	1	0	ben	general	2	0		0		87	1798365678343	0	0		\\x66696c6c6572203635	0	\\x
default	aide	6	88	cdrp6zcsw2ggw61425wry41g	1	0	ben	general	2	0		0		88	1798365678343	0	0		\\x66696c6c6572203636	0	\\x
default	aide	6	89	wywq9k7n8ncm5ysrcws3zfpw	1	0	ben	general	2	0		0		89	1798365678343	0	0		\\x66696c6c6572203637	0	\\x
default	aide	6	90	aprrccvfq60mhjdakpjcbt60	1	0	ben	general	2	0		0		90	1798365678343	0	0		\\x66696c6c6572203638	0	\\x
default	aide	6	91	2nyhqqaqwderzbzb8xv16d65	1	0	ben	general	2	0		0		91	1798365678343	0	0		\\x66696c6c6572203639	0	\\x
default	aide	6	92	f96j5se9pv2ecjtgnr3fxty2	1	0	ben	general	2	0		0		92	1798365678343	0	0		\\x66696c6c6572203730	0	\\x
default	aide	6	93	4nm9c87hdp49gjhzwtq72jex	1	0	ben	general	2	0		0		93	1798365678343	0	0		\\x66696c6c6572203731	0	\\x
default	aide	6	94	qghtg86ck0qdmabeenmw5rxc	1	0	ben	general	2	0		0		94	1798365678343	0	0		\\x66696c6c6572203732	0	\\x
default	aide	6	95	f74f91ttbf2csqs3z8ve1e5n	1	0	ben	general	2	0		0		95	1798365678343	0	0		\\x66696c6c6572203733	0	\\x
default	aide	6	96	2wmkdnj9xe12cgmzanwb5132	1	0	ben	general	2	0		0		96	1798365678343	0	0		\\x66696c6c6572203734	0	\\x
default	aide	6	97	fe1mkdd3sj17hsvhab5psydf	1	0	ben	general	2	0		0		97	1798365678343	0	0		\\x66696c6c6572203735	0	\\x
default	aide	6	98	s77dhg6jx8w1rn2zznkzbv0q	1	0	ben	general	2	0		0		98	1798365678343	0	0		\\x66696c6c6572203736	0	\\x
default	aide	6	99	xyfawq8a3vq8yrvqrdyyxehb	1	0	ben	general	2	0		0		99	1798365678343	0	0		\\x66696c6c6572203737	0	\\x
default	aide	6	100	2v01h70j6h1ssmqq2zfqppke	1	0	ben	general	2	0		0		100	1798365678343	0	0		\\x66696c6c6572203738	0	\\x
default	aide	6	101	5ehbebhhstqm5gryryp9sdwa	1	0	ben	general	2	0		0		101	1798365678343	0	0		\\x66696c6c6572203739	0	\\x
default	aide	6	102	2vck04t06q4755n8462pmpaa	1	0	ben	general	2	0		0		102	1798365678343	0	0		\\x66696c6c6572203830	0	\\x
default	aide	6	103	3rk8kwwehetfk8gqfnpeefby	1	0	ben	general	2	0		0		103	1798365678343	0	0		\\x66696c6c6572203831	0	\\x
default	aide	6	104	3akc5rvhwwzvead9rre6rc89	1	0	ben	general	2	0		0		104	1798365678343	0	0		\\x66696c6c6572203832	0	\\x
default	aide	6	105	vsnqmwf8c3ksg5dcmzbf9q19	1	0	ben	general	2	0		0		105	1798365678343	0	0		\\x66696c6c6572203833	0	\\x
default	aide	6	106	xtb8z4gnpktetzw40wfzy65k	1	0	ben	general	2	0		0		106	1798365678343	0	0		\\x66696c6c6572203834	0	\\x
default	aide	6	107	6v1zh9hj0c1sy0vzvj2ntnr1	1	0	ben	general	2	0		0		107	1798365678343	0	0		\\x66696c6c6572203835	0	\\x
default	aide	6	108	rqsbzxm41f2dg62stq2t0f1v	1	0	ben	general	2	0		0		108	1798365678343	0	0		\\x66696c6c6572203836	0	\\x
default	aide	6	109	jthzaf9jmdak03dn51v4skvn	1	0	ben	general	2	0		0		109	1798365678343	0	0		\\x66696c6c6572203837	0	\\x
default	aide	6	110	x216v1vz7fxkthj404wm0y2g	1	0	ben	general	2	0		0		110	1798365678343	0	0		\\x66696c6c6572203838	0	\\x
default	aide	6	111	gbpqm1fry0ys9ycm2c9jcgrw	1	0	ben	general	2	0		0		111	1798365678343	0	0		\\x66696c6c6572203839	0	\\x
default	aide	6	112	0fbm674k07bdwv5gr3qmn0e6	1	0	ben	general	2	0		0		112	1798365678343	0	0		\\x66696c6c6572203930	0	\\x
default	aide	6	113	9sseskqpvgqtw7vzn4wjb507	1	0	ben	general	2	0		0		113	1798365678343	0	0		\\x66696c6c6572203931	0	\\x
default	aide	6	114	j2m6db8wg35zar2yz77eztnx	1	0	ben	general	2	0		0		114	1798365678343	0	0		\\x66696c6c6572203932	0	\\x
default	aide	6	115	dtvmzst2rdycvxtpgvmt4nen	1	0	ben	general	2	0		0		115	1798365678343	0	0		\\x66696c6c6572203933	0	\\x
default	aide	6	116	a8nkschf33sfk2pt8h2nb5t1	1	0	ben	general	2	0		0		116	1798365678343	0	0		\\x66696c6c6572203934	0	\\x
default	aide	6	117	wwbfnshey4293ry1fpgt344w	1	0	ben	general	2	0		0		117	1798365678343	0	0		\\x66696c6c6572203935	0	\\x
default	aide	6	118	gz1hhrh3d727berq89s4c9yb	1	0	ben	general	2	0		0		118	1798365678343	0	0		\\x66696c6c6572203936	0	\\x
default	aide	6	119	nvwb8cg9w2embx1rncaajab5	1	0	ben	general	2	0		0		119	1798365678343	0	0		\\x66696c6c6572203937	0	\\x
default	aide	6	120	9405gzd2hqxa67p1nwsp3fya	1	0	ben	general	2	0		0		120	1798365678343	0	0		\\x66696c6c6572203938	0	\\x
default	aide	6	121	934f8eba7f3vt4vpb0ddh66q	1	0	ben	general	2	0		0		121	1798365678343	0	0		\\x66696c6c6572203939	0	\\x
\.
COPY tacenda.epoch_readers (org, reader, epoch) FROM stdin;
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
default	aide	3	0	\\x000003050a0002696e0003050a000269730003050a00066c61756e63680003050a00037468650003050a0003010133000605d8c98f7f00036d61790003050a00
default	aide	9	0	\\x0000030a08000361646100030a080002696e00030a0800066c656176657300030a0800036d617900030a0800
default	aide	1	0	\\x000006020a0009040003010133000602969ccb260004016164610003020a000561667465720003020a0001690003020a00066c61756e63680003020a000672657369676e0003020a00037468650003020a00016100030b0400046769667400030b0400
default	aide	12	0	\\x0000030d0401016100030d0401046769667400030d0401
default	aide	14	0	\\x0000060f0000010000
default	aide	6	0	\\x03010133000607bec1fe180104636166650003070c01036675720003070c0103e4baac0003070c0103e69db10003070c0106e69db1e4baac0003070c01013100031704010231310003210401023133000323040102313500032504010231370003270401023139000329040102323000032a040102323200032c040102323400032e0401023236000330040102323800033204010133000319040102333100033504010233330003370401023335000339040102333700033b040102333900033d040102343000033e04010234320003400401023434000342040102343600034404010234380003460401013500031b0401023531000349040102353300034b040102353500034d040102353700034f04010235390003510401023630000352040102363200035404010236340003560401023636000358040102363800035a0401013700031d040102373100035d040102373300035f04010237350003610401023737000363040102373900036504010238300003660401023832000368040102383400036a040102383600036c040102383800036e0401013900031f0401023931000371040102393300037304010239350003750401023937000377040102393900037904010666696c6c65720100
default	aide	6	1	\\x000100066c61756e63680003070c0101300003160401023130000320040102313200032204010231340003240401023136000326040102313800032804010132000318040102323100032b040102323300032d040102323500032f04010232370003310401023239000333040102333000033404010233320003360401023334000338040102333600033a040102333800033c0401013400031a040102343100033f04010234330003410401023435000343040102343700034504010234390003470401023530000348040102353200034a040102353400034c040102353600034e04010235380003500401013600031c0401023631000353040102363300035504010236350003570401023637000359040102363900035b040102373000035c040102373200035e0401023734000360040102373600036204010237380003640401013800031e04010238310003670401023833000369040102383500036b040102383700036d040102383900036f040102393000037004010239320003720401023934000374040102393600037604010239380003780401
\.
COPY tacenda.index_totals (org, agent, class_no, documents, tokens, sealed, embedded, voices, buckets, bucket_bytes) FROM stdin;
default	aide	3	1	5	0	1	0	1	64
default	aide	9	1	4	0	0	0	1	44
default	aide	1	2	7	0	1	0	1	99
default	aide	12	1	2	0	0	1	1	23
default	aide	14	2	0	0	0	0	1	9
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
default	u_ada	18	0	\\x00000313060103010133000613dacdf44b01026d790003130601046e6f74650003130601036f776e0003130601
default	t_core	20	0	\\x000003150801026f6e00031508010772656c65617365000315080108747565736461797300031508010277650003150801
\.
COPY tacenda.item_classes (org, space, class_no, tags, broadcast) FROM stdin;
default	u_ada	18	\\x	0
default	t_core	20	\\x	0
\.
COPY tacenda.item_digests (org, space, digest, seq, item) FROM stdin;
default	u_ada	0c659219a56d17b472a8be7bec0b42d5604799a1d042af5703af468442e2b90d	19	537c1h4q578b367vj9ghtqbj
default	t_core	02f89cfdada6c235fa1843b1acf7bc55ec901fe7e62cea52cefd18ae3282ef79	21	qpd4s8bj7s3ab8fhtchz7bvq
\.
COPY tacenda.item_lineage (org, space, source, derived) FROM stdin;
\.
COPY tacenda.item_requests (org, space, hash, item, revision) FROM stdin;
default	u_ada	48ce4bea48a68791757d1d0fe20a2602ef9f417866b0422eb82f8f7f3bb6d828	537c1h4q578b367vj9ghtqbj	1
\.
COPY tacenda.item_revisions (org, space, item, revision, class_no, seq, author, digest, state) FROM stdin;
default	u_ada	537c1h4q578b367vj9ghtqbj	1	18	19	user:ada	0c659219a56d17b472a8be7bec0b42d5604799a1d042af5703af468442e2b90d	0
default	t_core	qpd4s8bj7s3ab8fhtchz7bvq	1	20	21	user:ben	02f89cfdada6c235fa1843b1acf7bc55ec901fe7e62cea52cefd18ae3282ef79	0
\.
COPY tacenda.item_totals (org, space, class_no, documents, tokens, sealed, embedded, voices, buckets, bucket_bytes) FROM stdin;
default	u_ada	18	1	3	0	1	1	1	45
default	t_core	20	1	4	0	0	1	1	49
\.
COPY tacenda.item_voices (org, space, class_no, name, voice, documents, tokens, embedded) FROM stdin;
default	u_ada	18	user:ada	1	1	3	1
default	t_core	20	user:ben	1	1	4	0
\.
COPY tacenda.items (org, space, class_no, seq, item, revision, author, editor, through, account, conversation, memory_class, ceiling, speakers, inherited, bound, first_seq, sources, written_at, key_epoch, words, metadata, body, dimensions, embedding) FROM stdin;
default	u_ada	18	19	537c1h4q578b367vj9ghtqbj	1	user:ada	user:ada					0		0		19		1798365678324	0	0	\\x046b696e6473046e6f74650670696e6e6564740472616e6b6e808080808080808040	\\x4d79206f776e206e6f7465	3	\\x0000803f0000803f00000000
default	t_core	20	21	qpd4s8bj7s3ab8fhtchz7bvq	1	user:ben	user:ben					0		0		21		1798365678331	0	0	\\x	\\x57652072656c65617365206f6e205475657364617973	0	\\x
\.
COPY tacenda.key_epochs (org, epoch, agent, domain, generation, readers, rooms, space, personal, complete, key_check, mac) FROM stdin;
\.
COPY tacenda.key_uses (org, epoch, first_seq) FROM stdin;
\.
COPY tacenda.latest_epochs (org, agent, domain, epoch) FROM stdin;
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
default	aide	dm	j9g8jjmj068zng1d5bn5qeg4
default	aide	team	gskz51v4j9jybrqf7c1jncm7
default	aide	general	4hma2md4ks3gvz57h7ppqk2n
default	aide	dm	9qa55e7kt964t8skfy5pt8vj
default	aide	dm	5qmjcmrw0737s5ted4q3mcvb
default	aide	team	212dphq6bw1zypg5rqsfwy3z
default	aide	team	vrh38grxyagbyxgqvnpwpndp
default	aide	general	8ybj0h2641z6p21zftdx5208
default	aide	general	zwfhw2vsrt4hd4cymgek2gt0
default	aide	general	gd74d974qh7zk1mbhq8k7ykn
default	aide	general	86mjdcxdz88dmbskvw1x49ab
default	aide	general	42exkezpp7vryc8p09fjkg0h
default	aide	general	teyj3x0krew3z9tk65651ymh
default	aide	general	wm9wrstmzrj47cb4tssdme5p
default	aide	general	z4n45b0qchkj5ffw9extx0gs
default	aide	general	pewd9mc6mn3epeb4xs9zwpcn
default	aide	general	nwpd2e2eeyzek6z6vydy8hca
default	aide	general	wp7ev6vgfzrhvey06bwvw7tm
default	aide	general	hz4ptcs1q5xyeaahhhwftd16
default	aide	general	y6j2jvzmbdfxc21jnpsqmk3b
default	aide	general	ry7212j8hh1z49hjfmh83sa9
default	aide	general	v4s5c6v2c2fngadpxc697wdc
default	aide	general	dmeq97tk65bt1m20r8kf70sa
default	aide	general	pa1m307zzz3zkgax6547fd2q
default	aide	general	xqghcts7n6ambrbqsbq398v8
default	aide	general	9e5dnr1h2mpjb2jws0pfp66h
default	aide	general	2r57wwcqd1785rqz4b1qr8c1
default	aide	general	fvjkx2ksmarhjmg2129hctcw
default	aide	general	w76r1kg6r6enm0kzxmshhfy6
default	aide	general	80kgfa9kk8z33dm6hv0jtjwb
default	aide	general	9yxn5yb2m7qd6sza45y6mpaa
default	aide	general	gr5bz2h71prm5hd1gxrw62c9
default	aide	general	1jf0y81qd2m7hwpjcggyqw8c
default	aide	general	by3darfdt8s75mhr16bcwbh0
default	aide	general	sq30fr3ayang7qypmpq441hc
default	aide	general	vb4wyjrynk5cy61apt4zgkk3
default	aide	general	npb1zm94sv32cn923fyjm0pz
default	aide	general	8w5qtsm01c2xnvsmp4n3v0xs
default	aide	general	a1ax0j2r2g9j5s6mzwat4ns4
default	aide	general	17rt9gg2p4f69z2majfaazp8
default	aide	general	gsjchn4hvhezs6xza4kp8xjn
default	aide	general	je57tr2822ws9pbmdtbcacm5
default	aide	general	qn88pvj599e1sg96kxckab04
default	aide	general	b7p8pz3mh38q5pmkrq1hfrpv
default	aide	general	m06qmhvq1q3yhs5g8xsdd5tp
default	aide	general	zakns4qgv40yhmzd22nccdp4
default	aide	general	njwhgfrb07zsxr8vnjve67h0
default	aide	general	nfgj3npwkx4dzcer6drpth3e
default	aide	general	aq3ayk6q2jh1c9stn2bd1qvw
default	aide	general	wzakefe3j91yscjn778d1p5d
default	aide	general	bgxq1zwnp6nsbxe6jr661yzs
default	aide	general	v6wf03vzeeprg5xr4qe3f21n
default	aide	general	wyfb1c3j2pxebzjwspmkpxvr
default	aide	general	dk7c0s605v8q694spc5ngmpt
default	aide	general	16yyt0q58t8b7cg9d0578kft
default	aide	general	peytenx2bm4eaxzeg35y5stv
default	aide	general	me1wwe3ym1b9f90pyzxh3d9n
default	aide	general	8cqhwecyd482ahpgxwqd9n3p
default	aide	general	0gh9p1fsdycn0922svt3emja
default	aide	general	b6c1egk7f2hv7y10w8kqddt3
default	aide	general	5vx8zrcdstpm8vdw2ptsn80y
default	aide	general	8hsxpkqdb469611bynwbdnxy
default	aide	general	ss3qbmdqak6fdd4dhg705sjy
default	aide	general	tqmj8ynrvd27gfhvrh302efk
default	aide	general	bf1a9kqx85nh3sg27ayeeqt4
default	aide	general	eh6rdwswf73d44rkxcrgy1dw
default	aide	general	c8q92xa87p78p4x92nnm95gb
default	aide	general	d9gjqasafta4dybtvf9w85vz
default	aide	general	f9qk017q1xeba8nmtwx3f75s
default	aide	general	pnz2g11h7sqrc3mdnyyv8v6p
default	aide	general	rrjhjtezdm5m4g5mybhhnt9t
default	aide	general	rdy3ve960z7japn8wyz6yct5
default	aide	general	wpvm5vrcss9awevk9ww7hj41
default	aide	general	cdrp6zcsw2ggw61425wry41g
default	aide	general	wywq9k7n8ncm5ysrcws3zfpw
default	aide	general	aprrccvfq60mhjdakpjcbt60
default	aide	general	2nyhqqaqwderzbzb8xv16d65
default	aide	general	f96j5se9pv2ecjtgnr3fxty2
default	aide	general	4nm9c87hdp49gjhzwtq72jex
default	aide	general	qghtg86ck0qdmabeenmw5rxc
default	aide	general	f74f91ttbf2csqs3z8ve1e5n
default	aide	general	2wmkdnj9xe12cgmzanwb5132
default	aide	general	fe1mkdd3sj17hsvhab5psydf
default	aide	general	s77dhg6jx8w1rn2zznkzbv0q
default	aide	general	xyfawq8a3vq8yrvqrdyyxehb
default	aide	general	2v01h70j6h1ssmqq2zfqppke
default	aide	general	5ehbebhhstqm5gryryp9sdwa
default	aide	general	2vck04t06q4755n8462pmpaa
default	aide	general	3rk8kwwehetfk8gqfnpeefby
default	aide	general	3akc5rvhwwzvead9rre6rc89
default	aide	general	vsnqmwf8c3ksg5dcmzbf9q19
default	aide	general	xtb8z4gnpktetzw40wfzy65k
default	aide	general	6v1zh9hj0c1sy0vzvj2ntnr1
default	aide	general	rqsbzxm41f2dg62stq2t0f1v
default	aide	general	jthzaf9jmdak03dn51v4skvn
default	aide	general	x216v1vz7fxkthj404wm0y2g
default	aide	general	gbpqm1fry0ys9ycm2c9jcgrw
default	aide	general	0fbm674k07bdwv5gr3qmn0e6
default	aide	general	9sseskqpvgqtw7vzn4wjb507
default	aide	general	j2m6db8wg35zar2yz77eztnx
default	aide	general	dtvmzst2rdycvxtpgvmt4nen
default	aide	general	a8nkschf33sfk2pt8h2nb5t1
default	aide	general	wwbfnshey4293ry1fpgt344w
default	aide	general	gz1hhrh3d727berq89s4c9yb
default	aide	general	nvwb8cg9w2embx1rncaajab5
default	aide	general	9405gzd2hqxa67p1nwsp3fya
default	aide	general	934f8eba7f3vt4vpb0ddh66q
\.
COPY tacenda.requests (org, agent, conversation, hash, operation, memory, revision, band) FROM stdin;
default	aide	dm	8fe3cd33075e9da0e6272650da814386	0	j9g8jjmj068zng1d5bn5qeg4	1	2
default	aide	dm	1c6cfaf7418f1d5c0758c1bf640b9445	0	ngbgh2q994s6bs0043f2k79s	1	2
default	aide	general	edfcfca69edca6e1d70916a7821a1ece	7	8ybj0h2641z6p21zftdx5208	1	1
default	aide	general	125ab95d0a3c29d3faf320853545a565	7	zwfhw2vsrt4hd4cymgek2gt0	1	1
default	aide	general	4f876c4259a0e1957766acb1b734939a	7	gd74d974qh7zk1mbhq8k7ykn	1	1
default	aide	general	fedf126ad6ece9a3a4a39aa3c44a78ac	7	86mjdcxdz88dmbskvw1x49ab	1	1
default	aide	general	a4bcd4e1fe47e7fc2a8cd256982aeb2f	7	42exkezpp7vryc8p09fjkg0h	1	1
default	aide	general	5a77bc91e64fc0526e7e6b39c0c0d6a2	7	teyj3x0krew3z9tk65651ymh	1	1
default	aide	general	6355011a9cb5f6e3437db5c594204cf3	7	wm9wrstmzrj47cb4tssdme5p	1	1
default	aide	general	b4d2a6f22c57c561af5fd84767ba5390	7	z4n45b0qchkj5ffw9extx0gs	1	1
default	aide	general	2391181ebce3e771271759b1da1bba20	7	pewd9mc6mn3epeb4xs9zwpcn	1	1
default	aide	general	ef8e2d5716242c200d4424bda873dfae	7	nwpd2e2eeyzek6z6vydy8hca	1	1
default	aide	general	ab81e897f938490b4195c828125eea8c	7	wp7ev6vgfzrhvey06bwvw7tm	1	1
default	aide	general	adb0b35883ff1c19fcdc2e9245995170	7	hz4ptcs1q5xyeaahhhwftd16	1	1
default	aide	general	d72f6f21efec1548b72a503eddcaf144	7	y6j2jvzmbdfxc21jnpsqmk3b	1	1
default	aide	general	fe03197ddce5e58bb7b3b55b3154f158	7	ry7212j8hh1z49hjfmh83sa9	1	1
default	aide	general	6d483456a4cd08a347a87abb1a491c0a	7	v4s5c6v2c2fngadpxc697wdc	1	1
default	aide	general	71731282c4e17f83de8b59c58cc51fba	7	dmeq97tk65bt1m20r8kf70sa	1	1
default	aide	general	dff77e8dcf76f488be1f306ac8bb601e	7	pa1m307zzz3zkgax6547fd2q	1	1
default	aide	general	1ed8b9017c035499dea6453ada0f44ed	7	xqghcts7n6ambrbqsbq398v8	1	1
default	aide	general	8fac8c533ccaf56ba3a447ff4fe3f277	7	9e5dnr1h2mpjb2jws0pfp66h	1	1
default	aide	general	f606f88e6c1ecb97b471c1f2ad52d0a5	7	2r57wwcqd1785rqz4b1qr8c1	1	1
default	aide	general	2449888abd660a1c0f66bd1051b5abbb	7	fvjkx2ksmarhjmg2129hctcw	1	1
default	aide	general	17bd158a9ad117558144210c64fda4ea	7	w76r1kg6r6enm0kzxmshhfy6	1	1
default	aide	general	09d27305345b18b809b6579f4eb36be7	7	80kgfa9kk8z33dm6hv0jtjwb	1	1
default	aide	general	d928d459f22246c112d9aa5d05ff5a7a	7	9yxn5yb2m7qd6sza45y6mpaa	1	1
default	aide	general	a39dda1b722122140ccac54651c5dcdc	7	gr5bz2h71prm5hd1gxrw62c9	1	1
default	aide	general	7a386259aad4de6a196b3f9089e2e1f5	7	1jf0y81qd2m7hwpjcggyqw8c	1	1
default	aide	general	0bdff989103d50cc9526902d9235039e	7	by3darfdt8s75mhr16bcwbh0	1	1
default	aide	general	9753a6889b76cdafeb5175b610ef23f6	7	sq30fr3ayang7qypmpq441hc	1	1
default	aide	general	3ffae8e52b5f26cb7b36385b046028b9	7	vb4wyjrynk5cy61apt4zgkk3	1	1
default	aide	general	68ceb674bfd008f9cb089d97d834ca95	7	npb1zm94sv32cn923fyjm0pz	1	1
default	aide	general	e6344835ea40c5d1e60c58c10a9c641e	7	8w5qtsm01c2xnvsmp4n3v0xs	1	1
default	aide	general	9b7f90045d7d98e691475aa58c714b5f	7	a1ax0j2r2g9j5s6mzwat4ns4	1	1
default	aide	general	19c7e7f834aab82e40d9b650f790d3f1	7	17rt9gg2p4f69z2majfaazp8	1	1
default	aide	general	5c17f653a32dc6764f5c6d344a799281	7	gsjchn4hvhezs6xza4kp8xjn	1	1
default	aide	general	e73c5aa57c0ffe73b0b4d7fa990090d9	7	je57tr2822ws9pbmdtbcacm5	1	1
default	aide	general	827fc17c5f473997e3758f1807526adb	7	qn88pvj599e1sg96kxckab04	1	1
default	aide	general	8e60967b36935fd3e73c6a3d189b4946	7	b7p8pz3mh38q5pmkrq1hfrpv	1	1
default	aide	general	83841a2568a823c8beae570b2cc51ad6	7	m06qmhvq1q3yhs5g8xsdd5tp	1	1
default	aide	general	69031dfe6e965b4bd101c8ef52b65864	7	zakns4qgv40yhmzd22nccdp4	1	1
default	aide	general	11d059dec43628a238848d3ef928f968	7	njwhgfrb07zsxr8vnjve67h0	1	1
default	aide	general	76bf9b2b783d30d4dc47bc4b144b24a9	7	nfgj3npwkx4dzcer6drpth3e	1	1
default	aide	general	d404b02d467e364bc22641fed92791f5	7	aq3ayk6q2jh1c9stn2bd1qvw	1	1
default	aide	general	6fa7b884783b470b0d37798ce53ac53b	7	wzakefe3j91yscjn778d1p5d	1	1
default	aide	general	eef3e5ecddc56f231e1112b5f91054bb	7	bgxq1zwnp6nsbxe6jr661yzs	1	1
default	aide	general	4990ece624cb7daf1a9218a6817bf30c	7	v6wf03vzeeprg5xr4qe3f21n	1	1
default	aide	general	7878f3fbbfce6a3e1dcc73ac7e31c4f7	7	wyfb1c3j2pxebzjwspmkpxvr	1	1
default	aide	general	738fae1836daccf40a4e24b631a65686	7	dk7c0s605v8q694spc5ngmpt	1	1
default	aide	general	d8358870c3ecf70394e08af66ff60c09	7	16yyt0q58t8b7cg9d0578kft	1	1
default	aide	general	d0998ad8d420e3d6c174a20d2af9d6d7	7	peytenx2bm4eaxzeg35y5stv	1	1
default	aide	general	0995c52800e86223252dd82c8c56e378	7	me1wwe3ym1b9f90pyzxh3d9n	1	1
default	aide	general	f290795b89cda287811ac60991c97c98	7	8cqhwecyd482ahpgxwqd9n3p	1	1
default	aide	general	1f84aa58a5c8f2507f7cafd508405abb	7	0gh9p1fsdycn0922svt3emja	1	1
default	aide	general	59bb5eb302babdd74a58873c2c8ed2ad	7	b6c1egk7f2hv7y10w8kqddt3	1	1
default	aide	general	098456559136d807aaac739a1747bee3	7	5vx8zrcdstpm8vdw2ptsn80y	1	1
default	aide	general	436d4ba94032a2a7221b522aeadf2120	7	8hsxpkqdb469611bynwbdnxy	1	1
default	aide	general	626be2398eac4c762c41f1f63f8292f2	7	ss3qbmdqak6fdd4dhg705sjy	1	1
default	aide	general	1b6d33c44a43141892388a344d73f8ec	7	tqmj8ynrvd27gfhvrh302efk	1	1
default	aide	general	9005bb55037deba3fa109a33e34a00b6	7	bf1a9kqx85nh3sg27ayeeqt4	1	1
default	aide	general	911beeec7a63bea4035ddfef81cf9e99	7	eh6rdwswf73d44rkxcrgy1dw	1	1
default	aide	general	a9f4f42de00b1a2dd521f4ac0a849b3e	7	c8q92xa87p78p4x92nnm95gb	1	1
default	aide	general	ef2170dce203fd9db16ce975e3c6ea8e	7	d9gjqasafta4dybtvf9w85vz	1	1
default	aide	general	5a8cf35491462ec77f99c3ae70ee66a9	7	f9qk017q1xeba8nmtwx3f75s	1	1
default	aide	general	5089ae41a15cdb3559a81e878dec9641	7	pnz2g11h7sqrc3mdnyyv8v6p	1	1
default	aide	general	29c66e13f7fac170bb0b87aaef28218a	7	rrjhjtezdm5m4g5mybhhnt9t	1	1
default	aide	general	2fe739a2daa3a4c39e8330780a9d77c0	7	rdy3ve960z7japn8wyz6yct5	1	1
default	aide	general	d480e7a5af9a31ec0fabb29c94ab40b4	7	wpvm5vrcss9awevk9ww7hj41	1	1
default	aide	general	696590bad68ca913a564f59f8ee95d44	7	cdrp6zcsw2ggw61425wry41g	1	1
default	aide	general	263e68a46d71f4b87044486b4a804975	7	wywq9k7n8ncm5ysrcws3zfpw	1	1
default	aide	general	3f2f2e7456be84c8cfcdc0097c324357	7	aprrccvfq60mhjdakpjcbt60	1	1
default	aide	general	5759f0042206fd8242f3572c005ff8f0	7	2nyhqqaqwderzbzb8xv16d65	1	1
default	aide	general	5c9812029c8b653ca795bc38827d2fe9	7	f96j5se9pv2ecjtgnr3fxty2	1	1
default	aide	general	2708230f976bab0489e457f8d26e2a8f	7	4nm9c87hdp49gjhzwtq72jex	1	1
default	aide	general	9dee5026565bb520178f8e1b9f7e08b4	7	qghtg86ck0qdmabeenmw5rxc	1	1
default	aide	general	fce0057664868c8a336224ddc364402d	7	f74f91ttbf2csqs3z8ve1e5n	1	1
default	aide	general	4b78489533f87eb55ba0ae48f401fcd3	7	2wmkdnj9xe12cgmzanwb5132	1	1
default	aide	general	2590163f9b629358c76956c49b54836d	7	fe1mkdd3sj17hsvhab5psydf	1	1
default	aide	general	a35f2686b80991cc630af36ed88586db	7	s77dhg6jx8w1rn2zznkzbv0q	1	1
default	aide	general	18fe66e709e5024b26e89201d378bfea	7	xyfawq8a3vq8yrvqrdyyxehb	1	1
default	aide	general	b4d2ac3f438e37dc5f308a0164a868f1	7	2v01h70j6h1ssmqq2zfqppke	1	1
default	aide	general	76e9af0a251943eb77aff2c66d76d80f	7	5ehbebhhstqm5gryryp9sdwa	1	1
default	aide	general	cf11a992a9bdc6e672c533d6b0fb9e9a	7	2vck04t06q4755n8462pmpaa	1	1
default	aide	general	9bcd96480787823fc4fb9c28b3e5e2f4	7	3rk8kwwehetfk8gqfnpeefby	1	1
default	aide	general	9f4e25e68e4d236a5b17a86406d9d34a	7	3akc5rvhwwzvead9rre6rc89	1	1
default	aide	general	5442185d91fe7db00edf143159e03292	7	vsnqmwf8c3ksg5dcmzbf9q19	1	1
default	aide	general	fd790712f1e01373280ea524297e8725	7	xtb8z4gnpktetzw40wfzy65k	1	1
default	aide	general	249d25b7cc8a7cba80101a3ce696f5b8	7	6v1zh9hj0c1sy0vzvj2ntnr1	1	1
default	aide	general	e94aa71880657c286e4bd040218f61cf	7	rqsbzxm41f2dg62stq2t0f1v	1	1
default	aide	general	7cbe25030bfddc2d4a068c11c97e96cd	7	jthzaf9jmdak03dn51v4skvn	1	1
default	aide	general	09edb299695340aa9ee5ce3a9adf77e4	7	x216v1vz7fxkthj404wm0y2g	1	1
default	aide	general	fcdba4392fadfdfcfb24e73778694e60	7	gbpqm1fry0ys9ycm2c9jcgrw	1	1
default	aide	general	f8fbc1cc8a46e88b29c787ed0cb4c54c	7	0fbm674k07bdwv5gr3qmn0e6	1	1
default	aide	general	e6c0a166d769ebfc584667974747eb93	7	9sseskqpvgqtw7vzn4wjb507	1	1
default	aide	general	b8b819deb9f55ff93ec18571007befbf	7	j2m6db8wg35zar2yz77eztnx	1	1
default	aide	general	389aef24b63bb4db502e62fd93223210	7	dtvmzst2rdycvxtpgvmt4nen	1	1
default	aide	general	ebb4048379a82ae42f221d693e17bf86	7	a8nkschf33sfk2pt8h2nb5t1	1	1
default	aide	general	cef381ffe8f3e47f9f23d6f15a15c989	7	wwbfnshey4293ry1fpgt344w	1	1
default	aide	general	adceb5ef259c2485a11c2fe3cb234234	7	gz1hhrh3d727berq89s4c9yb	1	1
default	aide	general	2fde3141214807e33da1080a4535c14c	7	nvwb8cg9w2embx1rncaajab5	1	1
default	aide	general	aede099d9053339d64f0b5b7380e6927	7	9405gzd2hqxa67p1nwsp3fya	1	1
default	aide	general	41cc3d8b28897b1c7fa0836a1d625110	7	934f8eba7f3vt4vpb0ddh66q	1	1
\.
COPY tacenda.revisions (org, agent, memory, revision, class_no, seq, author, first_seq, state) FROM stdin;
default	aide	j9g8jjmj068zng1d5bn5qeg4	1	1	2	ada	2	0
default	aide	gskz51v4j9jybrqf7c1jncm7	1	3	4	ben	4	1
default	aide	gskz51v4j9jybrqf7c1jncm7	2	3	5	ben	5	0
default	aide	4hma2md4ks3gvz57h7ppqk2n	1	6	7	ben	7	0
default	aide	8nc0txqvk2g9dh980rrmvygk	1	9	10		10	0
default	aide	9qa55e7kt964t8skfy5pt8vj	1	1	11	ada	11	0
default	aide	5qmjcmrw0737s5ted4q3mcvb	1	12	13	ada	13	0
default	aide	212dphq6bw1zypg5rqsfwy3z	1	14	15	ben	15	0
default	aide	vrh38grxyagbyxgqvnpwpndp	1	14	16	ben	16	0
default	aide	8ybj0h2641z6p21zftdx5208	1	6	22	ben	22	0
default	aide	zwfhw2vsrt4hd4cymgek2gt0	1	6	23	ben	23	0
default	aide	gd74d974qh7zk1mbhq8k7ykn	1	6	24	ben	24	0
default	aide	86mjdcxdz88dmbskvw1x49ab	1	6	25	ben	25	0
default	aide	42exkezpp7vryc8p09fjkg0h	1	6	26	ben	26	0
default	aide	teyj3x0krew3z9tk65651ymh	1	6	27	ben	27	0
default	aide	wm9wrstmzrj47cb4tssdme5p	1	6	28	ben	28	0
default	aide	z4n45b0qchkj5ffw9extx0gs	1	6	29	ben	29	0
default	aide	pewd9mc6mn3epeb4xs9zwpcn	1	6	30	ben	30	0
default	aide	nwpd2e2eeyzek6z6vydy8hca	1	6	31	ben	31	0
default	aide	wp7ev6vgfzrhvey06bwvw7tm	1	6	32	ben	32	0
default	aide	hz4ptcs1q5xyeaahhhwftd16	1	6	33	ben	33	0
default	aide	y6j2jvzmbdfxc21jnpsqmk3b	1	6	34	ben	34	0
default	aide	ry7212j8hh1z49hjfmh83sa9	1	6	35	ben	35	0
default	aide	v4s5c6v2c2fngadpxc697wdc	1	6	36	ben	36	0
default	aide	dmeq97tk65bt1m20r8kf70sa	1	6	37	ben	37	0
default	aide	pa1m307zzz3zkgax6547fd2q	1	6	38	ben	38	0
default	aide	xqghcts7n6ambrbqsbq398v8	1	6	39	ben	39	0
default	aide	9e5dnr1h2mpjb2jws0pfp66h	1	6	40	ben	40	0
default	aide	2r57wwcqd1785rqz4b1qr8c1	1	6	41	ben	41	0
default	aide	fvjkx2ksmarhjmg2129hctcw	1	6	42	ben	42	0
default	aide	w76r1kg6r6enm0kzxmshhfy6	1	6	43	ben	43	0
default	aide	80kgfa9kk8z33dm6hv0jtjwb	1	6	44	ben	44	0
default	aide	9yxn5yb2m7qd6sza45y6mpaa	1	6	45	ben	45	0
default	aide	gr5bz2h71prm5hd1gxrw62c9	1	6	46	ben	46	0
default	aide	1jf0y81qd2m7hwpjcggyqw8c	1	6	47	ben	47	0
default	aide	by3darfdt8s75mhr16bcwbh0	1	6	48	ben	48	0
default	aide	sq30fr3ayang7qypmpq441hc	1	6	49	ben	49	0
default	aide	vb4wyjrynk5cy61apt4zgkk3	1	6	50	ben	50	0
default	aide	npb1zm94sv32cn923fyjm0pz	1	6	51	ben	51	0
default	aide	8w5qtsm01c2xnvsmp4n3v0xs	1	6	52	ben	52	0
default	aide	a1ax0j2r2g9j5s6mzwat4ns4	1	6	53	ben	53	0
default	aide	17rt9gg2p4f69z2majfaazp8	1	6	54	ben	54	0
default	aide	gsjchn4hvhezs6xza4kp8xjn	1	6	55	ben	55	0
default	aide	je57tr2822ws9pbmdtbcacm5	1	6	56	ben	56	0
default	aide	qn88pvj599e1sg96kxckab04	1	6	57	ben	57	0
default	aide	b7p8pz3mh38q5pmkrq1hfrpv	1	6	58	ben	58	0
default	aide	m06qmhvq1q3yhs5g8xsdd5tp	1	6	59	ben	59	0
default	aide	zakns4qgv40yhmzd22nccdp4	1	6	60	ben	60	0
default	aide	njwhgfrb07zsxr8vnjve67h0	1	6	61	ben	61	0
default	aide	nfgj3npwkx4dzcer6drpth3e	1	6	62	ben	62	0
default	aide	aq3ayk6q2jh1c9stn2bd1qvw	1	6	63	ben	63	0
default	aide	wzakefe3j91yscjn778d1p5d	1	6	64	ben	64	0
default	aide	bgxq1zwnp6nsbxe6jr661yzs	1	6	65	ben	65	0
default	aide	v6wf03vzeeprg5xr4qe3f21n	1	6	66	ben	66	0
default	aide	wyfb1c3j2pxebzjwspmkpxvr	1	6	67	ben	67	0
default	aide	dk7c0s605v8q694spc5ngmpt	1	6	68	ben	68	0
default	aide	16yyt0q58t8b7cg9d0578kft	1	6	69	ben	69	0
default	aide	peytenx2bm4eaxzeg35y5stv	1	6	70	ben	70	0
default	aide	me1wwe3ym1b9f90pyzxh3d9n	1	6	71	ben	71	0
default	aide	8cqhwecyd482ahpgxwqd9n3p	1	6	72	ben	72	0
default	aide	0gh9p1fsdycn0922svt3emja	1	6	73	ben	73	0
default	aide	b6c1egk7f2hv7y10w8kqddt3	1	6	74	ben	74	0
default	aide	5vx8zrcdstpm8vdw2ptsn80y	1	6	75	ben	75	0
default	aide	8hsxpkqdb469611bynwbdnxy	1	6	76	ben	76	0
default	aide	ss3qbmdqak6fdd4dhg705sjy	1	6	77	ben	77	0
default	aide	tqmj8ynrvd27gfhvrh302efk	1	6	78	ben	78	0
default	aide	bf1a9kqx85nh3sg27ayeeqt4	1	6	79	ben	79	0
default	aide	eh6rdwswf73d44rkxcrgy1dw	1	6	80	ben	80	0
default	aide	c8q92xa87p78p4x92nnm95gb	1	6	81	ben	81	0
default	aide	d9gjqasafta4dybtvf9w85vz	1	6	82	ben	82	0
default	aide	f9qk017q1xeba8nmtwx3f75s	1	6	83	ben	83	0
default	aide	pnz2g11h7sqrc3mdnyyv8v6p	1	6	84	ben	84	0
default	aide	rrjhjtezdm5m4g5mybhhnt9t	1	6	85	ben	85	0
default	aide	rdy3ve960z7japn8wyz6yct5	1	6	86	ben	86	0
default	aide	wpvm5vrcss9awevk9ww7hj41	1	6	87	ben	87	0
default	aide	cdrp6zcsw2ggw61425wry41g	1	6	88	ben	88	0
default	aide	wywq9k7n8ncm5ysrcws3zfpw	1	6	89	ben	89	0
default	aide	aprrccvfq60mhjdakpjcbt60	1	6	90	ben	90	0
default	aide	2nyhqqaqwderzbzb8xv16d65	1	6	91	ben	91	0
default	aide	f96j5se9pv2ecjtgnr3fxty2	1	6	92	ben	92	0
default	aide	4nm9c87hdp49gjhzwtq72jex	1	6	93	ben	93	0
default	aide	qghtg86ck0qdmabeenmw5rxc	1	6	94	ben	94	0
default	aide	f74f91ttbf2csqs3z8ve1e5n	1	6	95	ben	95	0
default	aide	2wmkdnj9xe12cgmzanwb5132	1	6	96	ben	96	0
default	aide	fe1mkdd3sj17hsvhab5psydf	1	6	97	ben	97	0
default	aide	s77dhg6jx8w1rn2zznkzbv0q	1	6	98	ben	98	0
default	aide	xyfawq8a3vq8yrvqrdyyxehb	1	6	99	ben	99	0
default	aide	2v01h70j6h1ssmqq2zfqppke	1	6	100	ben	100	0
default	aide	5ehbebhhstqm5gryryp9sdwa	1	6	101	ben	101	0
default	aide	2vck04t06q4755n8462pmpaa	1	6	102	ben	102	0
default	aide	3rk8kwwehetfk8gqfnpeefby	1	6	103	ben	103	0
default	aide	3akc5rvhwwzvead9rre6rc89	1	6	104	ben	104	0
default	aide	vsnqmwf8c3ksg5dcmzbf9q19	1	6	105	ben	105	0
default	aide	xtb8z4gnpktetzw40wfzy65k	1	6	106	ben	106	0
default	aide	6v1zh9hj0c1sy0vzvj2ntnr1	1	6	107	ben	107	0
default	aide	rqsbzxm41f2dg62stq2t0f1v	1	6	108	ben	108	0
default	aide	jthzaf9jmdak03dn51v4skvn	1	6	109	ben	109	0
default	aide	x216v1vz7fxkthj404wm0y2g	1	6	110	ben	110	0
default	aide	gbpqm1fry0ys9ycm2c9jcgrw	1	6	111	ben	111	0
default	aide	0fbm674k07bdwv5gr3qmn0e6	1	6	112	ben	112	0
default	aide	9sseskqpvgqtw7vzn4wjb507	1	6	113	ben	113	0
default	aide	j2m6db8wg35zar2yz77eztnx	1	6	114	ben	114	0
default	aide	dtvmzst2rdycvxtpgvmt4nen	1	6	115	ben	115	0
default	aide	a8nkschf33sfk2pt8h2nb5t1	1	6	116	ben	116	0
default	aide	wwbfnshey4293ry1fpgt344w	1	6	117	ben	117	0
default	aide	gz1hhrh3d727berq89s4c9yb	1	6	118	ben	118	0
default	aide	nvwb8cg9w2embx1rncaajab5	1	6	119	ben	119	0
default	aide	9405gzd2hqxa67p1nwsp3fya	1	6	120	ben	120	0
default	aide	934f8eba7f3vt4vpb0ddh66q	1	6	121	ben	121	0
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
default	t_core	96wagv0q9hcpbm2dq7kvns02	user:eve	read\n	9223372036854775807	ada	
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
default	u_ada	-1478971784237433444
default	t_core	-8753504748295243074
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
default	aide	0	73b538d3484d6418a20a56200dd2b4897bd63b2eed366f89b8245b48676ba358	ada	1798366278254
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

--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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

--
-- Name: public; Type: SCHEMA; Schema: -; Owner: -
--

-- *not* creating schema, since initdb creates it


--
-- Name: SCHEMA public; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON SCHEMA public IS '';


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: ban; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ban (
    guild_id bigint NOT NULL,
    member_id bigint NOT NULL,
    moderator_id bigint NOT NULL,
    ends_at bigint
);


--
-- Name: bout; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bout (
    guild_id bigint NOT NULL,
    member_id bigint NOT NULL,
    day integer NOT NULL,
    game_id bigint NOT NULL,
    "position" integer NOT NULL
);


--
-- Name: career; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.career (
    guild_id bigint NOT NULL,
    member_id bigint NOT NULL,
    kind text NOT NULL,
    role text NOT NULL,
    won boolean NOT NULL,
    score integer NOT NULL,
    games integer NOT NULL,
    chance double precision NOT NULL
);


--
-- Name: daily_attempt; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_attempt (
    guild_id bigint NOT NULL,
    kind text NOT NULL,
    member_id bigint NOT NULL,
    day integer NOT NULL,
    game_id bigint NOT NULL
);


--
-- Name: daily_calendar; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_calendar (
    guild_id bigint NOT NULL,
    day integer NOT NULL,
    ends_at bigint NOT NULL
);


--
-- Name: daily_message; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_message (
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint DEFAULT 0 NOT NULL,
    day integer DEFAULT 0 NOT NULL,
    local_date integer DEFAULT 0 NOT NULL,
    has_news boolean DEFAULT false NOT NULL,
    revision integer DEFAULT 0 NOT NULL,
    edited_at bigint DEFAULT 0 NOT NULL,
    edit_at bigint
);


--
-- Name: daily_post; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_post (
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    hour integer NOT NULL,
    due_at bigint NOT NULL,
    posted_at bigint DEFAULT 0 NOT NULL,
    sending_since bigint DEFAULT 0 NOT NULL,
    failed_at bigint DEFAULT 0 NOT NULL,
    failure text DEFAULT ''::text NOT NULL,
    is_off boolean DEFAULT false NOT NULL,
    role_id bigint DEFAULT 0 NOT NULL
);


--
-- Name: daily_puzzle; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_puzzle (
    guild_id bigint NOT NULL,
    kind text NOT NULL,
    day integer NOT NULL,
    puzzle text NOT NULL
);


--
-- Name: fact; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fact (
    game_id bigint NOT NULL,
    number integer NOT NULL,
    made_at bigint NOT NULL,
    name text NOT NULL,
    body text NOT NULL
);


--
-- Name: game; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.game (
    id bigint NOT NULL,
    kind text NOT NULL,
    guild_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    parent_id bigint NOT NULL,
    started_at bigint NOT NULL,
    ended_at bigint,
    facts integer NOT NULL,
    revision integer NOT NULL,
    deadline bigint NOT NULL,
    wake_at bigint NOT NULL,
    reminded boolean NOT NULL,
    paused boolean NOT NULL,
    board_id bigint DEFAULT 0 NOT NULL,
    shown_revision integer DEFAULT 0 NOT NULL,
    reminder_id bigint DEFAULT 0 NOT NULL,
    reminder_turn integer DEFAULT 0 NOT NULL,
    set_aside_at bigint,
    occasion text DEFAULT 'open'::text NOT NULL,
    table_number integer DEFAULT 0 NOT NULL
);


--
-- Name: member_name; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.member_name (
    guild_id bigint NOT NULL,
    member_id bigint NOT NULL,
    name text NOT NULL
);


--
-- Name: notice; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notice (
    id bigint NOT NULL,
    shard integer NOT NULL,
    topic text NOT NULL,
    key bigint NOT NULL
);


--
-- Name: notice_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.notice ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.notice_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: pairing; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pairing (
    guild_id bigint NOT NULL,
    kind text NOT NULL,
    maker_id bigint NOT NULL,
    winner_id bigint NOT NULL,
    day integer NOT NULL
);


--
-- Name: parlour_migration; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.parlour_migration (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


--
-- Name: puzzle_list; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_list (
    game_id bigint NOT NULL,
    guild_id bigint NOT NULL,
    words text NOT NULL
);


--
-- Name: rematch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rematch (
    game_id bigint NOT NULL,
    first_game_id bigint NOT NULL
);


--
-- Name: removal; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.removal (
    guild_id bigint NOT NULL,
    removed_at bigint NOT NULL
);


--
-- Name: result; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.result (
    game_id bigint NOT NULL,
    seat integer NOT NULL,
    role text NOT NULL,
    place integer NOT NULL,
    score integer NOT NULL,
    credit integer NOT NULL,
    ranked boolean NOT NULL,
    chance double precision DEFAULT 0 NOT NULL,
    paid integer,
    unpaid text DEFAULT ''::text NOT NULL
);


--
-- Name: seat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seat (
    game_id bigint NOT NULL,
    number integer NOT NULL,
    member_id bigint NOT NULL
);


--
-- Name: server_setting; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.server_setting (
    guild_id bigint NOT NULL,
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: server_word; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.server_word (
    guild_id bigint NOT NULL,
    word text NOT NULL,
    allowed boolean NOT NULL
);


--
-- Name: shard; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shard (
    id integer NOT NULL,
    owner text NOT NULL,
    batch bigint DEFAULT 0 NOT NULL
);


--
-- Name: standing; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.standing (
    guild_id bigint NOT NULL,
    kind text NOT NULL,
    period text NOT NULL,
    member_id bigint NOT NULL,
    since integer NOT NULL,
    points integer NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL
);


--
-- Name: streak; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.streak (
    guild_id bigint NOT NULL,
    member_id bigint NOT NULL,
    kind text NOT NULL,
    wins integer NOT NULL,
    best integer NOT NULL
);


--
-- Name: title; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.title (
    guild_id bigint NOT NULL,
    member_id bigint NOT NULL,
    month integer NOT NULL
);


--
-- Name: trace; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.trace (
    guild_id bigint NOT NULL,
    purpose text NOT NULL,
    game_id bigint NOT NULL,
    hash text NOT NULL,
    ends_at bigint
);


--
-- Name: turn; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.turn (
    queue text NOT NULL,
    empty_at bigint NOT NULL
);


--
-- Name: uncounted; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.uncounted (
    game_id bigint NOT NULL,
    is_in_totals boolean DEFAULT false NOT NULL
);


--
-- Data for Name: ban; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ban VALUES (1456074443984994304, 1456074443984994322, 1456074443984994318, NULL);


--
-- Data for Name: bout; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bout VALUES (1456074443984994304, 1456074443984994314, 20817, 1587722163761184768, 1);
INSERT INTO public.bout VALUES (1456074443984994304, 1456074443984994312, 20817, 1587722163761184768, 0);


--
-- Data for Name: career; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.career VALUES (1456074443984994304, 1456074443984994314, 'mastermind', 'racer', true, 1, 1, 0);
INSERT INTO public.career VALUES (1456074443984994304, 1456074443984994314, 'mastermind', 'maker', false, 1, 1, 0);
INSERT INTO public.career VALUES (1456074443984994304, 1456074443984994312, 'mastermind', 'breaker', true, 1, 1, 0);


--
-- Data for Name: daily_attempt; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.daily_attempt VALUES (1456074443984994304, 'code', 1456074443984994312, 1, 1587722083868082176);
INSERT INTO public.daily_attempt VALUES (1456074443984994304, 'code', 1456074443984994314, 1, 1587722092332187648);


--
-- Data for Name: daily_calendar; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.daily_calendar VALUES (1456074443984994304, 1, 1798675200000);


--
-- Data for Name: daily_message; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.daily_message VALUES (1456074443984994304, 1456074443984994342, 1587722081317945344, 1, 20817, true, 2, 1798612842346, 1798612902346);


--
-- Data for Name: daily_post; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.daily_post VALUES (1456074443984994304, 1456074443984994342, 0, 1798675200000, 1798612842346, 0, 0, '', false, 0);


--
-- Data for Name: daily_puzzle; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.daily_puzzle VALUES (1456074443984994304, 'ladder', 1, 'score scorn acorn adorn adore');
INSERT INTO public.daily_puzzle VALUES (1456074443984994304, 'code', 1, 'AFFE');


--
-- Data for Name: fact; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fact VALUES (1587722083868082176, 1, 1798612843279, 'opened', '{"setup":{"mode":"daily","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":10,"hints":false,"level":"perfect","minutes":15,"paced":false}}');
INSERT INTO public.fact VALUES (1587722083868082176, 2, 1798612843279, 'race-began', '{"code":"AFFE","at":1798612843271,"seconds":62356}');
INSERT INTO public.fact VALUES (1587722083868082176, 3, 1798612844637, 'guessed', '{"by":0,"guess":"AABB","marks":{"exact":1,"misplaced":0},"left":256,"at":1798612844628,"phase":"guessing"}');
INSERT INTO public.fact VALUES (1587722092332187648, 1, 1798612845275, 'opened', '{"setup":{"mode":"daily","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":10,"hints":false,"level":"perfect","minutes":15,"paced":false}}');
INSERT INTO public.fact VALUES (1587722092332187648, 2, 1798612845275, 'race-began', '{"code":"AFFE","at":1798612845272,"seconds":62354}');
INSERT INTO public.fact VALUES (1587722092332187648, 3, 1798612846521, 'guessed', '{"by":0,"guess":"AFFE","marks":{"exact":4,"misplaced":0},"left":1,"at":1798612846521,"phase":"broken"}');
INSERT INTO public.fact VALUES (1587722100313948160, 1, 1798612847176, 'opened', '{"setup":{"mode":"daily","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":10,"hints":false,"level":"perfect","minutes":15,"paced":false}}');
INSERT INTO public.fact VALUES (1587722100313948160, 2, 1798612847176, 'race-began', '{"code":"AFFE","at":1798612847175,"seconds":62352}');
INSERT INTO public.fact VALUES (1587722100313948160, 3, 1798612848438, 'guessed', '{"by":0,"guess":"AFFE","marks":{"exact":4,"misplaced":0},"left":1,"at":1798612848437,"phase":"broken"}');
INSERT INTO public.fact VALUES (1587722108262154240, 1, 1798612849122, 'posed', '{"challenge":{"tongue":"english","par":{"words":["cold","cord","card","ward","warm"]},"shortest":{"words":["cold","cord","card","ward","warm"]}},"origin":"set","at":1798612849117,"seconds":604800}');
INSERT INTO public.fact VALUES (1587722108262154240, 2, 1798612851028, 'climbed', '{"by":1,"ladder":{"words":["cold","cord","word"]},"at":1798612851025}');
INSERT INTO public.fact VALUES (1587722108262154240, 3, 1798612851661, 'climbed', '{"by":1,"ladder":{"words":["cold","cord"]},"at":1798612851659}');
INSERT INTO public.fact VALUES (1587722108262154240, 4, 1798612853532, 'climbed', '{"by":2,"ladder":{"words":["cold","cord"]},"at":1798612853531}');
INSERT INTO public.fact VALUES (1587722108262154240, 5, 1798612855385, 'climbed', '{"by":3,"ladder":{"words":["cold","bold"]},"at":1798612855384}');
INSERT INTO public.fact VALUES (1587722108262154240, 6, 1798612856660, 'left', '{"seat":2,"host":0}');
INSERT INTO public.fact VALUES (1587722108262154240, 7, 1798612857286, 'left', '{"seat":3,"host":0}');
INSERT INTO public.fact VALUES (1587722145323024384, 1, 1798612857917, 'posed', '{"challenge":{"tongue":"english","par":{"words":["rack","race","rave","wave"]},"shortest":{"words":["rack","race","rave","wave"]}},"origin":"practice","at":1798612857911,"seconds":3600}');
INSERT INTO public.fact VALUES (1587722148032544768, 1, 1798612858549, 'opened', '{"setup":{"mode":"practice","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":10,"hints":true,"level":"perfect","minutes":15,"paced":false}}');
INSERT INTO public.fact VALUES (1587722148032544768, 2, 1798612858549, 'race-began', '{"code":"AAEB","at":1798612858547,"seconds":3600}');
INSERT INTO public.fact VALUES (1587722150633013248, 1, 1798612859174, 'opened', '{"setup":{"mode":"channel","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":20,"hints":true,"level":"perfect","minutes":15,"paced":true}}');
INSERT INTO public.fact VALUES (1587722150633013248, 2, 1798612859805, 'code-set', '{"code":"FADE"}');
INSERT INTO public.fact VALUES (1587722150633013248, 3, 1798612861051, 'guessed', '{"by":1,"guess":"AABB","marks":{"exact":1,"misplaced":0},"left":256,"at":1798612861048,"phase":"guessing"}');
INSERT INTO public.fact VALUES (1587722161135550464, 1, 1798612861674, 'opened', '{}');
INSERT INTO public.fact VALUES (1587722161135550464, 2, 1798612861674, 'named', '{"name":"Friday"}');
INSERT INTO public.fact VALUES (1587722163761184768, 1, 1798612862298, 'opened', '{"setup":{"mode":"channel","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":20,"hints":true,"level":"perfect","minutes":15,"paced":true}}');
INSERT INTO public.fact VALUES (1587722163761184768, 2, 1798612862917, 'code-set', '{"code":"ABCD"}');
INSERT INTO public.fact VALUES (1587722163761184768, 3, 1798612864155, 'guessed', '{"by":1,"guess":"ABCD","marks":{"exact":4,"misplaced":0},"left":1,"at":1798612864154,"phase":"broken"}');
INSERT INTO public.fact VALUES (1587722161135550464, 3, 1798612864162, 'scored', '{"kind":"mastermind","awards":[{"seat":1,"points":0,"won":false},{"seat":0,"points":10,"won":true}],"maker":1}');
INSERT INTO public.fact VALUES (1587722174284693504, 1, 1798612864807, 'opened', '{"setup":{"mode":"channel","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":20,"hints":true,"level":"perfect","minutes":15,"paced":true}}');
INSERT INTO public.fact VALUES (1587722176889356288, 1, 1798612865429, 'opened', '{"setup":{"mode":"race","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":20,"hints":true,"level":"perfect","minutes":60,"paced":true}}');
INSERT INTO public.fact VALUES (1587722176889356288, 2, 1798612866052, 'joined', '{"seat":1}');
INSERT INTO public.fact VALUES (1587722176889356288, 3, 1798612866672, 'race-began', '{"code":"DDFE","at":1798612866671,"seconds":3600}');
INSERT INTO public.fact VALUES (1587722184699150336, 1, 1798612867299, 'opened', '{"terms":{"variant":"luck","sticks":3,"turnSeconds":300},"seed":"6b9033626e16d13d3db25e37abb7a580","entrants":[{"level":null,"wins":0}],"host":0,"starter":0}');
INSERT INTO public.fact VALUES (1587722184699150336, 2, 1798612867932, 'joined', '{"seat":1,"level":null}');
INSERT INTO public.fact VALUES (1587722184699150336, 3, 1798612868556, 'started', '{"starter":0,"id":1587722189979779072}');
INSERT INTO public.fact VALUES (1587722184699150336, 4, 1798612869186, 'stepped', '{"step":{"player":0,"dice":[3],"rolls":[{"number":3,"effect":"place"}],"next":1,"wins":false},"automatic":false}');
INSERT INTO public.fact VALUES (1587722195264602112, 1, 1798612869837, 'planned', '{"terms":{"name":"Weekly","tournament":null,"role":0,"weekly":true,"zone":"UTC","localTime":"20:00"},"at":1798747200000}');
INSERT INTO public.fact VALUES (1587722195264602112, 2, 1798612870460, 'joined', '{"seat":1}');
INSERT INTO public.fact VALUES (1587722200574590976, 1, 1798612871079, 'challenged', '{"kind":"mastermind","wins":[0,0],"turnSeconds":0}');
INSERT INTO public.fact VALUES (1587722200574590976, 2, 1798612871704, 'accepted', '{"game":1587722203196030976}');
INSERT INTO public.fact VALUES (1587722203196030976, 1, 1798612871706, 'opened', '{"setup":{"mode":"race","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":10,"hints":false,"level":"perfect","minutes":15,"paced":true}}');
INSERT INTO public.fact VALUES (1587722203196030976, 2, 1798612871706, 'joined', '{"seat":1}');
INSERT INTO public.fact VALUES (1587722203196030976, 3, 1798612871706, 'race-began', '{"code":"BEBF","at":1798612871701,"seconds":900}');
INSERT INTO public.fact VALUES (1587722205821665280, 1, 1798612872327, 'opened', '{"terms":{"name":"Cup","kinds":["mastermind","supersix","ladder"],"mostPlayers":64},"players":1,"planned":false}');
INSERT INTO public.fact VALUES (1587722205821665280, 2, 1798612872954, 'joined', '{"seat":1}');
INSERT INTO public.fact VALUES (1587722205821665280, 3, 1798612873573, 'called', '{}');
INSERT INTO public.fact VALUES (1798612873584, 1, 1798612873584, 'opened', '{"setup":{"mode":"race","shape":{"pegs":4,"colours":6,"repeats":true},"guesses":10,"hints":false,"level":"perfect","minutes":5,"paced":true}}');
INSERT INTO public.fact VALUES (1798612873584, 2, 1798612873584, 'joined', '{"seat":1}');
INSERT INTO public.fact VALUES (1798612873584, 3, 1798612873584, 'race-began', '{"code":"CBCF","at":1798612873579,"seconds":300}');
INSERT INTO public.fact VALUES (1587722205821665280, 4, 1798612873590, 'round-began', '{"games":[1798612873584],"players":[0,1],"seconds":300}');
INSERT INTO public.fact VALUES (1798612873584, 4, 1798612875420, 'guessed', '{"by":1,"guess":"AABB","marks":{"exact":0,"misplaced":1},"left":256,"at":1798612875420,"phase":"guessing"}');


--
-- Data for Name: game; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.game VALUES (1587722083868082176, 'mastermind', 1456074443984994304, 1587722083868082176, 0, 1798612843279, NULL, 3, 3, 1798675199279, 1798675199279, false, false, 0, 2147483647, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722092332187648, 'mastermind', 1456074443984994304, 1587722092332187648, 0, 1798612845275, 1798612846521, 3, 3, 1798675199275, 1798675199275, false, false, 0, 2147483647, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722100313948160, 'mastermind', 1456074443984994304, 1587722100313948160, 0, 1798612847176, 1798612848438, 3, 4, 1798675199176, 1798675199176, false, false, 0, 2147483647, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722145323024384, 'ladder', 1456074443984994304, 1587722145323024384, 0, 1798612857917, NULL, 1, 1, 1798616457917, 1798616457917, false, false, 0, 2147483647, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722148032544768, 'mastermind', 1456074443984994304, 1587722148032544768, 0, 1798612858549, NULL, 2, 2, 1798616458549, 1798616458549, false, false, 0, 2147483647, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722150633013248, 'mastermind', 1456074443984994304, 1456074443984994326, 1456074443984994326, 1798612859174, NULL, 3, 3, 1798699261051, 1798699261051, false, false, 1587722158602190848, 3, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722163761184768, 'mastermind', 1456074443984994304, 1456074443984994334, 1456074443984994334, 1798612862298, 1798612864155, 3, 3, 1798699264155, 1798699264155, false, false, 1587722171759722496, 3, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722174284693504, 'mastermind', 1456074443984994304, 1456074443984994324, 1456074443984994324, 1798612864807, NULL, 1, 1, 1798613464807, 1798613464807, false, false, 1587722174364385280, 1, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722161135550464, 'night', 1456074443984994304, 1456074443984994334, 1456074443984994334, 1798612861674, NULL, 3, 3, 1798627264162, 1798627264162, false, false, 1587722180286742528, 3, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722108262154240, 'ladder', 1456074443984994304, 1456074443984994332, 1456074443984994332, 1798612849122, NULL, 7, 8, 1799217649122, 1799217649122, false, false, 1587722108702556160, 8, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722203196030976, 'mastermind', 1456074443984994304, 1456074443984994338, 1456074443984994338, 1798612871706, NULL, 3, 3, 1798613771706, 1798613771706, false, false, 1587722203292499968, 3, 0, 0, NULL, 'duel', 0);
INSERT INTO public.game VALUES (1587722200574590976, 'duel', 1456074443984994304, 1456074443984994338, 1456074443984994338, 1798612871079, NULL, 2, 2, 1830148871704, 1830148871704, false, false, 1587722200666865664, 2, 0, 2, NULL, 'duel', 0);
INSERT INTO public.game VALUES (1798612873584, 'mastermind', 1456074443984994304, 1456074443984994336, 1456074443984994336, 1798612873584, NULL, 4, 4, 1798613173584, 1798613173584, false, false, 1587722211215540224, 4, 0, 0, NULL, 'tournament', 0);
INSERT INTO public.game VALUES (1587722176889356288, 'mastermind', 1456074443984994304, 1456074443984994328, 1456074443984994328, 1798612865429, NULL, 3, 3, 1798616466672, 1798616466672, false, false, 1587722176969048064, 3, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722184699150336, 'supersix', 1456074443984994304, 1456074443984994330, 1456074443984994330, 1798612867299, NULL, 4, 4, 1798613169186, 1798612969186, false, false, 1587722184854339584, 4, 0, 0, NULL, 'open', 0);
INSERT INTO public.game VALUES (1587722195264602112, 'plan', 1456074443984994304, 1456074443984994340, 1456074443984994340, 1798612869837, NULL, 2, 2, 1798747200000, 1798747200000, false, false, 1587722195465928704, 2, 0, 0, NULL, 'plan', 0);
INSERT INTO public.game VALUES (1587722205821665280, 'tournament', 1456074443984994304, 1456074443984994336, 1456074443984994336, 1798612872327, NULL, 4, 4, 1798613173590, 1798613173590, false, false, 1587722205913939968, 4, 0, 0, NULL, 'open', 0);


--
-- Data for Name: member_name; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.member_name VALUES (1456074443984994304, 1456074443984994312, 'Anna');
INSERT INTO public.member_name VALUES (1456074443984994304, 1456074443984994314, 'Blanka');
INSERT INTO public.member_name VALUES (1456074443984994304, 1456074443984994322, 'Gabor');
INSERT INTO public.member_name VALUES (1456074443984994304, 1456074443984994316, 'Csaba');


--
-- Data for Name: notice; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: pairing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pairing VALUES (1456074443984994304, 'mastermind', 1456074443984994314, 1456074443984994312, 20817);


--
-- Data for Name: parlour_migration; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.parlour_migration VALUES (1, '7', 'tables', 'SQL', 'V7__tables.sql', 1327356971, 'parlour', '2026-12-30 06:40:40.670892', 82, true);


--
-- Data for Name: puzzle_list; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: rematch; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: removal; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: result; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.result VALUES (1587722092332187648, 0, 'racer', 1, 1, 5, true, 0, 10, '');
INSERT INTO public.result VALUES (1587722100313948160, 0, 'racer', 1, 1, 5, true, 0, 10, '');
INSERT INTO public.result VALUES (1587722163761184768, 0, 'maker', 2, 1, 0, true, 0, 0, '');
INSERT INTO public.result VALUES (1587722163761184768, 1, 'breaker', 1, 1, 100, true, 0, 10, '');


--
-- Data for Name: seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seat VALUES (1587722083868082176, 0, 1456074443984994312);
INSERT INTO public.seat VALUES (1587722092332187648, 0, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722108262154240, 0, 1456074443984994312);
INSERT INTO public.seat VALUES (1587722108262154240, 1, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722108262154240, 3, 1456074443984994322);
INSERT INTO public.seat VALUES (1587722100313948160, 0, -1);
INSERT INTO public.seat VALUES (1587722108262154240, 2, -1);
INSERT INTO public.seat VALUES (1587722145323024384, 0, 1456074443984994316);
INSERT INTO public.seat VALUES (1587722148032544768, 0, 1456074443984994316);
INSERT INTO public.seat VALUES (1587722150633013248, 0, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722150633013248, 1, 1456074443984994316);
INSERT INTO public.seat VALUES (1587722161135550464, 0, 1456074443984994312);
INSERT INTO public.seat VALUES (1587722163761184768, 0, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722163761184768, 1, 1456074443984994312);
INSERT INTO public.seat VALUES (1587722161135550464, 1, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722174284693504, 0, 1456074443984994312);
INSERT INTO public.seat VALUES (1587722176889356288, 0, 1456074443984994312);
INSERT INTO public.seat VALUES (1587722176889356288, 1, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722184699150336, 0, 1456074443984994312);
INSERT INTO public.seat VALUES (1587722184699150336, 1, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722195264602112, 0, 1456074443984994312);
INSERT INTO public.seat VALUES (1587722195264602112, 1, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722200574590976, 0, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722200574590976, 1, 1456074443984994316);
INSERT INTO public.seat VALUES (1587722203196030976, 0, 1456074443984994314);
INSERT INTO public.seat VALUES (1587722203196030976, 1, 1456074443984994316);
INSERT INTO public.seat VALUES (1587722205821665280, 0, 1456074443984994312);
INSERT INTO public.seat VALUES (1587722205821665280, 1, 1456074443984994314);
INSERT INTO public.seat VALUES (1798612873584, 0, 1456074443984994312);
INSERT INTO public.seat VALUES (1798612873584, 1, 1456074443984994314);


--
-- Data for Name: server_setting; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.server_setting VALUES (1456074443984994304, 'time-zone', 'UTC');
INSERT INTO public.server_setting VALUES (1456074443984994304, 'trace-key', '6542d038-0283-473b-be37-0fd68bc29857');


--
-- Data for Name: server_word; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: shard; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: standing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.standing VALUES (1456074443984994304, 'mastermind', 'week', 1456074443984994314, 20815, 10, 2, 1);
INSERT INTO public.standing VALUES (1456074443984994304, 'mastermind', 'month', 1456074443984994314, 20788, 10, 2, 1);
INSERT INTO public.standing VALUES (1456074443984994304, 'mastermind', 'all-time', 1456074443984994314, 0, 10, 2, 1);
INSERT INTO public.standing VALUES (1456074443984994304, '', 'week', 1456074443984994314, 20815, 10, 2, 1);
INSERT INTO public.standing VALUES (1456074443984994304, '', 'month', 1456074443984994314, 20788, 10, 2, 1);
INSERT INTO public.standing VALUES (1456074443984994304, '', 'all-time', 1456074443984994314, 0, 10, 2, 1);
INSERT INTO public.standing VALUES (1456074443984994304, 'mastermind', 'week', 1456074443984994312, 20815, 10, 1, 1);
INSERT INTO public.standing VALUES (1456074443984994304, 'mastermind', 'month', 1456074443984994312, 20788, 10, 1, 1);
INSERT INTO public.standing VALUES (1456074443984994304, 'mastermind', 'all-time', 1456074443984994312, 0, 10, 1, 1);
INSERT INTO public.standing VALUES (1456074443984994304, '', 'week', 1456074443984994312, 20815, 10, 1, 1);
INSERT INTO public.standing VALUES (1456074443984994304, '', 'month', 1456074443984994312, 20788, 10, 1, 1);
INSERT INTO public.standing VALUES (1456074443984994304, '', 'all-time', 1456074443984994312, 0, 10, 1, 1);


--
-- Data for Name: streak; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.streak VALUES (1456074443984994304, 1456074443984994314, 'mastermind', 0, 1);
INSERT INTO public.streak VALUES (1456074443984994304, 1456074443984994312, 'mastermind', 1, 1);


--
-- Data for Name: title; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: trace; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.trace VALUES (1456074443984994304, 'daily-code', 0, 'dacf6743710d8e79d6f2fff838e9d6af9143b737b0f5bfa752a760ac2b9209df', 1798675200000);
INSERT INTO public.trace VALUES (1456074443984994304, 'game', 1587722108262154240, 'dacf6743710d8e79d6f2fff838e9d6af9143b737b0f5bfa752a760ac2b9209df', NULL);


--
-- Data for Name: turn; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.turn VALUES ('login 0', 1798612847184);


--
-- Data for Name: uncounted; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: notice_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.notice_id_seq', 1, false);


--
-- Name: ban ban_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ban
    ADD CONSTRAINT ban_pkey PRIMARY KEY (guild_id, member_id);


--
-- Name: bout bout_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bout
    ADD CONSTRAINT bout_pkey PRIMARY KEY (member_id, guild_id, day, game_id);


--
-- Name: career career_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.career
    ADD CONSTRAINT career_pkey PRIMARY KEY (member_id, guild_id, kind, role, won, score);


--
-- Name: daily_attempt daily_attempt_game_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_attempt
    ADD CONSTRAINT daily_attempt_game_id_key UNIQUE (game_id);


--
-- Name: daily_attempt daily_attempt_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_attempt
    ADD CONSTRAINT daily_attempt_pkey PRIMARY KEY (guild_id, kind, member_id, day);


--
-- Name: daily_calendar daily_calendar_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_calendar
    ADD CONSTRAINT daily_calendar_pkey PRIMARY KEY (guild_id);


--
-- Name: daily_message daily_message_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_message
    ADD CONSTRAINT daily_message_pkey PRIMARY KEY (guild_id);


--
-- Name: daily_post daily_post_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_post
    ADD CONSTRAINT daily_post_pkey PRIMARY KEY (guild_id);


--
-- Name: daily_puzzle daily_puzzle_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_puzzle
    ADD CONSTRAINT daily_puzzle_pkey PRIMARY KEY (guild_id, kind, day);


--
-- Name: fact fact_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fact
    ADD CONSTRAINT fact_pkey PRIMARY KEY (game_id, number);


--
-- Name: game game_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_pkey PRIMARY KEY (id);


--
-- Name: member_name member_name_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.member_name
    ADD CONSTRAINT member_name_pkey PRIMARY KEY (guild_id, member_id);


--
-- Name: notice notice_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notice
    ADD CONSTRAINT notice_pkey PRIMARY KEY (id);


--
-- Name: pairing pairing_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pairing
    ADD CONSTRAINT pairing_pkey PRIMARY KEY (guild_id, kind, maker_id, winner_id);


--
-- Name: parlour_migration parlour_migration_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.parlour_migration
    ADD CONSTRAINT parlour_migration_pk PRIMARY KEY (installed_rank);


--
-- Name: puzzle_list puzzle_list_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_list
    ADD CONSTRAINT puzzle_list_pkey PRIMARY KEY (game_id);


--
-- Name: rematch rematch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematch
    ADD CONSTRAINT rematch_pkey PRIMARY KEY (game_id);


--
-- Name: removal removal_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.removal
    ADD CONSTRAINT removal_pkey PRIMARY KEY (guild_id);


--
-- Name: result result_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.result
    ADD CONSTRAINT result_pkey PRIMARY KEY (game_id, seat);


--
-- Name: seat seat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seat
    ADD CONSTRAINT seat_pkey PRIMARY KEY (game_id, number);


--
-- Name: server_setting server_setting_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.server_setting
    ADD CONSTRAINT server_setting_pkey PRIMARY KEY (guild_id, name);


--
-- Name: server_word server_word_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.server_word
    ADD CONSTRAINT server_word_pkey PRIMARY KEY (guild_id, word);


--
-- Name: shard shard_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shard
    ADD CONSTRAINT shard_pkey PRIMARY KEY (id);


--
-- Name: standing standing_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.standing
    ADD CONSTRAINT standing_pkey PRIMARY KEY (member_id, guild_id, kind, period, since);


--
-- Name: streak streak_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.streak
    ADD CONSTRAINT streak_pkey PRIMARY KEY (member_id, guild_id, kind);


--
-- Name: title title_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.title
    ADD CONSTRAINT title_pkey PRIMARY KEY (guild_id, month, member_id);


--
-- Name: trace trace_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trace
    ADD CONSTRAINT trace_pkey PRIMARY KEY (guild_id, purpose, game_id, hash);


--
-- Name: turn turn_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turn
    ADD CONSTRAINT turn_pkey PRIMARY KEY (queue);


--
-- Name: uncounted uncounted_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uncounted
    ADD CONSTRAINT uncounted_pkey PRIMARY KEY (game_id);


--
-- Name: bout_server; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bout_server ON public.bout USING btree (guild_id);


--
-- Name: career_server; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX career_server ON public.career USING btree (guild_id);


--
-- Name: daily_attempt_day; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX daily_attempt_day ON public.daily_attempt USING btree (guild_id, kind, day);


--
-- Name: daily_attempt_member; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX daily_attempt_member ON public.daily_attempt USING btree (member_id);


--
-- Name: daily_message_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX daily_message_due ON public.daily_message USING btree (edit_at) WHERE (edit_at IS NOT NULL);


--
-- Name: daily_post_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX daily_post_due ON public.daily_post USING btree (due_at) WHERE ((channel_id <> 0) AND (NOT is_off));


--
-- Name: game_running; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX game_running ON public.game USING btree (channel_id, kind) WHERE ((ended_at IS NULL) AND (occasion = 'open'::text) AND (table_number = 0));


--
-- Name: game_running_in_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_running_in_channel ON public.game USING btree (channel_id, kind) WHERE (ended_at IS NULL);


--
-- Name: game_running_in_server; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_running_in_server ON public.game USING btree (guild_id, kind) WHERE (ended_at IS NULL);


--
-- Name: game_server; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_server ON public.game USING btree (guild_id, ended_at);


--
-- Name: game_set_aside; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_set_aside ON public.game USING btree (kind) WHERE (set_aside_at IS NOT NULL);


--
-- Name: game_unshown; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_unshown ON public.game USING btree (guild_id) WHERE (shown_revision < revision);


--
-- Name: game_wake; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_wake ON public.game USING btree (wake_at) WHERE (ended_at IS NULL);


--
-- Name: member_name_member; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX member_name_member ON public.member_name USING btree (member_id);


--
-- Name: notice_shard; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX notice_shard ON public.notice USING btree (shard);


--
-- Name: pairing_maker; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pairing_maker ON public.pairing USING btree (maker_id);


--
-- Name: pairing_winner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX pairing_winner ON public.pairing USING btree (winner_id);


--
-- Name: parlour_migration_s_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX parlour_migration_s_idx ON public.parlour_migration USING btree (success);


--
-- Name: puzzle_list_server; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX puzzle_list_server ON public.puzzle_list USING btree (guild_id);


--
-- Name: rematch_series; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rematch_series ON public.rematch USING btree (first_game_id);


--
-- Name: seat_member; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seat_member ON public.seat USING btree (member_id);


--
-- Name: standing_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX standing_order ON public.standing USING btree (guild_id, kind, period, since, points DESC, games, member_id, wins);


--
-- Name: streak_server; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX streak_server ON public.streak USING btree (guild_id);


--
-- Name: title_member; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX title_member ON public.title USING btree (member_id);


--
-- Name: fact fact_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fact
    ADD CONSTRAINT fact_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game(id);


--
-- Name: result result_game_id_seat_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.result
    ADD CONSTRAINT result_game_id_seat_fkey FOREIGN KEY (game_id, seat) REFERENCES public.seat(game_id, number);


--
-- Name: seat seat_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seat
    ADD CONSTRAINT seat_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game(id);


--
-- Name: SCHEMA public; Type: ACL; Schema: -; Owner: -
--

REVOKE USAGE ON SCHEMA public FROM PUBLIC;


--
-- PostgreSQL database dump complete
--



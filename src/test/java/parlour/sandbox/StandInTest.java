package parlour.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.harness.FakeServer;
import parlour.harness.OpenApi;
import parlour.harness.TestClock;
import parlour.sandbox.rest.Call;
import parlour.sandbox.rest.Exchange;
import parlour.sandbox.world.Json;
import parlour.sandbox.world.Pings;
import parlour.sandbox.world.Post;
import parlour.sandbox.world.Right;
import parlour.sandbox.world.Role;
import parlour.sandbox.world.World;

/** The stand-in is only proof if it refuses what Discord would. Here a careless bot is played by hand. */
@Tag("slow")
class StandInTest {
    private static final String TEXT = "{'type':10,'content':'x'}";
    private static final String BUTTON = "{'type':2,'style':1,'label':'Go','custom_id':'go'}";

    private final TestClock clock = new TestClock();
    private final HttpClient http = HttpClient.newHttpClient();
    private FakeServer fake;

    @BeforeEach
    void open() throws Exception {
        fake = new FakeServer(clock, 1);
        send("PUT", "applications/1/commands", "[{'name':'ping','description':'Ping'}]");
    }

    @AfterEach
    void close() {
        fake.discord.close();
    }

    static Stream<String> malformedMessages() {
        return Stream.of(
                "{'content':'" + "x".repeat(2001) + "'}",
                "{'flags':32768,'content':'x','components':[" + TEXT + "]}",
                "{'components':[" + TEXT + "]}",
                "{'flags':32768,'components':[" + (TEXT + ",").repeat(40) + TEXT + "]}",
                "{'flags':32768,'components':[" + TEXT + ",{'type':10,'content':'" + "x".repeat(4000) + "'}]}",
                "{'flags':32768,'components':[{'type':17,'components':[{'type':17,'components':[" + TEXT + "]}]}]}",
                "{'flags':32768,'components':[{'type':13,'file':{'url':'attachment://missing'}}]}",
                "{'components':[{'type':1,'components':[" + BUTTON + "," + BUTTON + "]}]}",
                "{'components':[{'type':1,'components':[{'type':2,'style':5,'label':'No address'}]}]}");
    }

    @ParameterizedTest
    @MethodSource("malformedMessages")
    void aMalformedMessageIsRefused(String body) throws Exception {
        assertThat(send("POST", "channels/" + fake.games.id() + "/messages", body))
                .isEqualTo(50_035);
        assertThat(fake.brokenRules).hasSize(1);
    }

    static Stream<String> malformedEmojis() {
        return Stream.of(
                emoji("a", 1),
                emoji("peg-a", 1),
                emoji("a".repeat(33), 1),
                emoji("large", (256 << 10) + 1),
                "{'name':'bare','image':'AAAA'}",
                "{'name':'garbled','image':'data:image/png;base64,?'}");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("malformedEmojis")
    void aMalformedEmojiIsRefused(String body) throws Exception {
        assertThat(send("POST", "applications/1/emojis", body)).isEqualTo(50_035);
        assertThat(send("POST", "applications/1/emojis", emoji("ok", 256 << 10)))
                .isZero();
        assertThat(fake.discord.emojis()).containsOnlyKeys("ok");
    }

    static Stream<String> badlyLocalisedCommands() {
        String siblings = named("a", "{'hu':'c'}") + "," + named("b", "{'hu':'c'}");
        return Stream.of(
                named("a", "['b']"),
                named("a", "{'hu':7}"),
                named("a", "{'hu-HU':'b'}"),
                named("a", "{'hu':'Súgó'}"),
                named("a", "{'hu':'két szó'}"),
                named("a", "{'hu':'" + "ő".repeat(33) + "'}"),
                named("a", "{'hu':'b'}") + "," + named("b", "{'hu':'c'}"),
                siblings,
                withOptions(siblings),
                withOptions(named("a", "{'hu':'b'}") + "," + named("b", "null")),
                "{'name':'a','description':'A','description_localizations':{'hu':''}}",
                "{'name':'a','description':'A','description_localizations':{'hu':'" + "ő".repeat(101) + "'}}",
                withChoices(1, "{'hu':'" + "ő".repeat(101) + "'}"),
                withChoices(4, "{'hu':'" + "ő".repeat(100) + "'}"));
    }

    @ParameterizedTest
    @MethodSource("badlyLocalisedCommands")
    void aBadlyLocalisedCommandIsRefused(String commands) throws Exception {
        assertThat(send("PUT", "applications/1/commands", "[" + commands + "]")).isEqualTo(50_035);
        assertThat(fake.discord.catalogue().commands().findValuesAsText("name")).containsExactly("ping");
    }

    static Stream<String> wellLocalisedCommands() {
        return Stream.of(
                named("a", "null"),
                named("a", "{'de':'a','hu':'" + "ő".repeat(32) + "','hi':'सहायता'}"),
                withOptions(named("a", "{'hu':'c'}") + "," + named("b", "{'de':'c'}")),
                withChoices(3, "{'hu':'" + "ő".repeat(100) + "','de':'" + "ö".repeat(100) + "'}"));
    }

    @ParameterizedTest
    @MethodSource("wellLocalisedCommands")
    void localesNeitherClashWithEachOtherNorAddUp(String commands) throws Exception {
        assertThat(send("PUT", "applications/1/commands", "[" + commands + "]")).isZero();
    }

    @Test
    void anInteractionIsAcknowledgedOnceAndItsTokenLivesFifteenMinutes() throws Exception {
        Exchange ping = fake.anna.begin("ping");
        String original = "webhooks/1/" + ping.token() + "/messages/@original";

        assertThat(send("PATCH", original, "{'content':'early'}")).isEqualTo(10_015);
        assertThat(callback(ping, "{'type':7,'data':{'content':'x'}}")).isEqualTo(50_035);
        assertThat(callback(ping, "{'type':5,'data':{'flags':32768}}")).isEqualTo(50_035);
        assertThat(callback(ping, "{'type':5,'data':{'flags':64}}")).isZero();
        assertThat(callback(ping, "{'type':5}")).isEqualTo(40_060);
        assertThat(send("PATCH", original, "{'flags':32768,'components':[" + TEXT + "]}"))
                .isZero();
        assertThat(send("PATCH", original, "{'flags':0,'content':'back','components':[]}"))
                .isEqualTo(50_035);
        assertThat(fake.publicPosts(fake.games)).isEmpty();
        clock.advance(Duration.ofMinutes(16));
        assertThat(send("DELETE", original, "")).isEqualTo(50_027);
    }

    @Test
    void anAcknowledgementAfterThreeSecondsIsTooLate() throws Exception {
        Exchange ping = fake.anna.begin("ping");

        assertThat(ping.awaitCallback()).isEmpty();
        assertThat(callback(ping, "{'type':5}")).isEqualTo(10_062);
    }

    @Test
    void mentionsPingUnlessTheyAreDisallowed() throws Exception {
        fake.world.join(fake.world.bot(), fake.server, Right.MENTION_EVERYONE);
        String text = "'content':'@everyone " + fake.anna.person().mention() + "'";
        send("POST", "channels/" + fake.games.id() + "/messages", "{" + text + "}");
        send("POST", "channels/" + fake.games.id() + "/messages", "{" + text + ",'allowed_mentions':{'parse':[]}}");

        assertThat(fake.publicPosts(fake.games))
                .extracting(Post::pings)
                .containsExactly(new Pings(Set.of(fake.anna.person().id()), true), Pings.NONE);
    }

    @Test
    void aCrowdIsPingedOnlyIfItsRoleIsMentionableOrTheAuthorMayMentionEveryone() throws Exception {
        World world = fake.discord.world();
        Role open = world.addRole(fake.server, "Players", true);
        Role closed = world.addRole(fake.server, "Staff", false);

        assertThat(pingsCrowd(open.mention(), "'roles':['" + open.id() + "']")).isTrue();
        assertThat(pingsCrowd(open.mention(), "'roles':['" + closed.id() + "']"))
                .isFalse();
        assertThat(pingsCrowd(closed.mention() + " @everyone", "'parse':['roles','everyone']"))
                .isFalse();
        world.join(world.bot(), fake.server, Right.MENTION_EVERYONE);
        assertThat(pingsCrowd(closed.mention(), "'parse':['roles']")).isTrue();
        assertThat(pingsCrowd("<@&7> <@&" + fake.server.id() + ">", "'parse':['roles']"))
                .isFalse();
    }

    @Test
    void atMostAHundredMembersAreAllowedByName() throws Exception {
        String hundred =
                IntStream.rangeClosed(1, 100).mapToObj(id -> "'" + id + "'").collect(Collectors.joining(","));
        String path = "channels/" + fake.games.id() + "/messages";

        assertThat(send("POST", path, "{'content':'x','allowed_mentions':{'users':[" + hundred + "]}}"))
                .isZero();
        assertThat(send("POST", path, "{'content':'x','allowed_mentions':{'users':[" + hundred + ",'101']}}"))
                .isEqualTo(50_035);
    }

    @Test
    void aUserCommandHasAFreeNameOfItsOwnAndNothingElse() throws Exception {
        String path = "applications/1/commands";

        assertThat(send("PUT", path, "[{'type':2,'name':'Wave','description':'A'}]"))
                .isEqualTo(50_035);
        assertThat(send("PUT", path, "[{'type':2,'name':'Wave','options':[{}]}]"))
                .isEqualTo(50_035);
        assertThat(send(
                        "PUT",
                        path,
                        "[{'type':2,'name':'a','name_localizations':{'hu':'Két szó'}}," + named("a", "null") + "]"))
                .isZero();
        assertThat(fake.discord.catalogue().commands().findValuesAsText("id")).doesNotHaveDuplicates();
    }

    @Test
    void theOpenApiFileCatchesAWrongShape() {
        Assumptions.assumeTrue(OpenApi.isAvailable(), "needs -Dparlour.shared");

        assertThat(OpenApi.objections(new Call("POST", "channels/1/messages", Json.object("content", 7), List.of())))
                .isNotEmpty();
        assertThat(OpenApi.objections(new Call("POST", "channels/1/messages", Json.object("content", "7"), List.of())))
                .isEmpty();
    }

    private static String emoji(String name, int bytes) {
        return "{'name':'" + name + "','image':'data:image/png;base64,"
                + Base64.getEncoder().encodeToString(new byte[bytes]) + "'}";
    }

    private static String named(String name, String localizations) {
        return "{'name':'" + name + "','description':'A','name_localizations':" + localizations + "}";
    }

    private static String withOptions(String options) {
        return "{'name':'top','description':'A','options':[" + options.replace("{'name'", "{'type':3,'name'") + "]}";
    }

    /** A command with this many options, of 25 choices each. */
    private static String withChoices(int options, String localizations) {
        String choices = IntStream.range(0, 25)
                .mapToObj(at -> "{'value':'" + at + "','name':'c','name_localizations':" + localizations + "}")
                .collect(Collectors.joining(","));
        return withOptions(IntStream.range(0, options)
                .mapToObj(at -> "{'name':'o" + at + "','description':'A','choices':[" + choices + "]}")
                .collect(Collectors.joining(",")));
    }

    private boolean pingsCrowd(String text, String allowed) throws Exception {
        String body = "{'content':'" + text + "','allowed_mentions':{" + allowed + "}}";
        assertThat(send("POST", "channels/" + fake.games.id() + "/messages", body))
                .isZero();
        List<Post> posts = fake.publicPosts(fake.games);
        return posts.get(posts.size() - 1).pings().crowd();
    }

    private int callback(Exchange exchange, String body) throws Exception {
        return send("POST", "interactions/" + exchange.id() + "/" + exchange.token() + "/callback", body);
    }

    /** Gives Discord's error code, or 0 for success. */
    private int send(String method, String path, String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(fake.discord.api().resolve(path))
                .header("Authorization", "Bot " + fake.discord.token())
                .method(method, BodyPublishers.ofString(body.replace('\'', '"')))
                .build();
        HttpResponse<byte[]> response = http.send(request, BodyHandlers.ofByteArray());
        return response.statusCode() < 300
                ? 0
                : Json.parse(response.body()).path("code").asInt(-1);
    }
}

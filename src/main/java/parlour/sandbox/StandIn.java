package parlour.sandbox;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.URI;
import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A Discord of one's own, on loopback. Point a bot at {@link #api} with {@link #token}, and act through clients. */
public final class StandIn implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StandIn.class);

    private final String token = "sandbox." + UUID.randomUUID();
    private final Faults faults = new Faults();
    private final Loopback http = new Loopback(0, 512);
    private final int shards;
    private final RateLimits limits;
    private final Gateway gateway;
    private final Uploads uploads;
    private final Posts posts;
    private final Catalogue catalogue;
    private final Emojis emojis;
    private final ObjectNode application;
    private final InteractionRoutes interactions;

    private volatile Consumer<Call> observer = call -> {};
    private volatile Consumer<String> complaints = complaint -> LOG.warn("The bot broke a rule: {}", complaint);

    /**
     * @param clock what ids are made by, and tokens expire by
     * @param shards how many shards the stand-in recommends
     */
    public StandIn(Clock clock, int shards) throws IOException {
        this.shards = shards;
        limits = new RateLimits(clock);
        gateway = new Gateway(token, clock);
        World world = gateway.world();
        uploads = new Uploads(world.ids, http.origin());
        posts = new Posts(world, uploads);
        catalogue = new Catalogue(world);
        emojis = new Emojis(world, uploads);
        application = Application.of(world.bot());
        interactions = new InteractionRoutes(world, posts, clock);
        http.serve(new Rest(this, new ChannelRoutes(world, posts, clock), emojis));
    }

    public URI api() {
        return http.origin().resolve(Rest.BASE);
    }

    public String token() {
        return token;
    }

    public World world() {
        return gateway.world();
    }

    public Gateway gateway() {
        return gateway;
    }

    public Posts posts() {
        return posts;
    }

    public Uploads uploads() {
        return uploads;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    /** The ids of the application's emojis by name, in the order of their upload. */
    public Map<String, Long> emojis() {
        return emojis.idsByName();
    }

    /** The answer to {@code GET /applications/@me}. Change it as a host would in the Developer Portal. */
    public ObjectNode application() {
        return application;
    }

    public Faults faults() {
        return faults;
    }

    /** The person's client, set to a language such as {@code en-GB}. */
    public Client client(Person person, String locale) {
        return new Client(this, person, locale);
    }

    /** Shows every request of the bot's to the observer, before it is served. */
    public void onCall(Consumer<Call> newObserver) {
        observer = newObserver;
    }

    /** Reports each request that no correct bot would make, instead of logging it. */
    public void onBrokenRule(Consumer<String> listener) {
        complaints = listener;
    }

    /** From now on, requests over Discord's global, channel and token limits get a 429. */
    public void enforceRateLimits() {
        limits.enforce();
    }

    /**
     * How many 429s each limit has given: {@code global}, {@code posts}, {@code edits}, {@code old-edits} or {@code
     * token}.
     */
    public Map<String, Integer> rateLimited() {
        return limits.refusals();
    }

    RateLimits limits() {
        return limits;
    }

    int shards() {
        return shards;
    }

    InteractionRoutes interactions() {
        return interactions;
    }

    void observe(Call call) {
        observer.accept(call);
    }

    void complain(String complaint) {
        complaints.accept(complaint);
    }

    @Override
    public void close() {
        gateway.close();
        http.close();
    }
}

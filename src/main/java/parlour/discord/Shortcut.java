package parlour.discord;

import net.dv8tion.jda.api.requests.RestRateLimiter;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.requests.SequentialRestRateLimiter;

/**
 * Sends acknowledgements past JDA's rate limiter. Discord sets no limit on them, yet JDA would give each a bucket of
 * its own and keep that for half a minute. One that meets a limit after all takes the usual way.
 */
final class Shortcut implements RestRateLimiter {
    private final RateLimitConfig config;
    private final RestRateLimiter usual;

    Shortcut(RateLimitConfig config) {
        this.config = config;
        this.usual = new SequentialRestRateLimiter(config);
    }

    @Override
    public void enqueue(Work request) {
        boolean banned = config.getGlobalRateLimit().getCloudflare() > System.currentTimeMillis();
        if (banned || !request.getRoute().getBaseRoute().equals(Route.Interactions.CALLBACK)) {
            usual.enqueue(request);
            return;
        }
        config.getElastic().execute(() -> {
            request.execute();
            if (!request.isDone() && !request.isSkipped()) {
                usual.enqueue(request);
            }
        });
    }

    @Override
    public void stop(boolean shutdown, Runnable callback) {
        usual.stop(shutdown, callback);
    }

    @Override
    public boolean isStopped() {
        return usual.isStopped();
    }

    @Override
    public int cancelRequests() {
        return usual.cancelRequests();
    }
}

package dev.tickwork.online.internal.hub;

import dev.tickwork.core.TickworkException;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.spi.HubAddress;
import io.netty.channel.EventLoop;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The table of codes in Redis. It holds nothing that its hubs cannot put back, and rooms play on without it. */
public final class RedisDirectory implements Directory {
    /** The number is the version of the table's layout. A value is a hub's address. */
    private static final String PREFIX = "tickwork:1:room:";

    /** How long the codes of a hub that died still lead to it. */
    private static final String LIFE_SECONDS = "10";

    private static final String CLAIM = """
            local holder = redis.call('GET', KEYS[1])
            if holder and holder ~= ARGV[1] then return 'taken' end
            redis.call('SET', KEYS[1], ARGV[1], 'EX', ARGV[2])
            return 'ours'""";
    private static final String RELEASE =
            "if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end return 'done'";

    private final RedisClient redis;

    private RedisDirectory(RedisClient redis) {
        this.redis = redis;
    }

    /** Begins to connect, and goes on trying for as long as the hub runs. */
    public static Directory at(String url, EventLoop loop) {
        try {
            Class.forName("io.netty.handler.codec.redis.RedisDecoder");
        } catch (ClassNotFoundException e) {
            throw new TickworkException("--redis needs the dependency io.netty:netty-codec-redis", e);
        }
        return new RedisDirectory(RedisClient.start(url, loop));
    }

    @Override
    public void claim(String code, HubAddress hub, Claimed then) {
        // Without Redis a room opens all the same. That another hub has drawn its code is most unlikely.
        redis.call(
                (reply, isAnswered) -> then.answer(!"taken".equals(reply)),
                "EVAL",
                CLAIM,
                "1",
                PREFIX + code,
                hub.toString(),
                LIFE_SECONDS);
    }

    @Override
    public void find(String code, Found then) {
        redis.call(
                (reply, isAnswered) -> then.answer(reply == null ? null : parse(reply), isAnswered),
                "GET",
                PREFIX + code);
    }

    private static @Nullable HubAddress parse(String stored) {
        try {
            return HubAddress.parse(stored);
        } catch (MatchException e) {
            LoggerFactory.getLogger(RedisDirectory.class).warn("Redis holds a room whose hub has no valid address");
            return null;
        }
    }

    @Override
    public void release(String code, HubAddress hub) {
        redis.call((reply, isAnswered) -> {}, "EVAL", RELEASE, "1", PREFIX + code, hub.toString());
    }

    @Override
    public boolean isUp() {
        return redis.isUp();
    }

    @Override
    public CompletableFuture<@Nullable Void> close() {
        CompletableFuture<@Nullable Void> done = new CompletableFuture<>();
        redis.close(() -> done.complete(null));
        return done;
    }
}

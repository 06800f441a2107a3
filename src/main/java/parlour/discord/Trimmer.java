package parlour.discord;

import gnu.trove.impl.hash.THash;
import gnu.trove.impl.sync.TSynchronizedLongObjectMap;
import gnu.trove.map.TLongObjectMap;
import java.lang.reflect.Field;
import net.dv8tion.jda.api.events.guild.GuildReadyEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.internal.entities.channel.mixin.attribute.IPermissionContainerMixin;
import org.apache.commons.lang3.reflect.FieldUtils;

/**
 * Shrinks JDA's cache. It gives every channel room for a dozen permission overrides, which for ten thousand servers is
 * an eighth of the heap. This reaches into JDA's internal classes.
 */
final class Trimmer extends ListenerAdapter {
    private static final Field INNER_MAP = FieldUtils.getField(TSynchronizedLongObjectMap.class, "m", true);
    private static final Field LOCK = FieldUtils.getField(TSynchronizedLongObjectMap.class, "mutex", true);

    @Override
    public void onGuildReady(GuildReadyEvent event) {
        event.getGuild().getChannelCache().forEachUnordered(channel -> {
            if (channel instanceof IPermissionContainerMixin<?> container) {
                trim(container.getPermissionOverrideMap());
            }
        });
    }

    private static void trim(TLongObjectMap<?> overrides) {
        try {
            synchronized (LOCK.get(overrides)) {
                ((THash) INNER_MAP.get(overrides)).compact();
            }
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}

package parlour.discord;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import parlour.table.Table;
import parlour.text.Plain;

/** Looks up what members are called, for files and pictures, where a mention cannot stand. No name is stored. */
public final class Names {
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    private Names() {}

    /** Blocks, so it belongs in a slow route. Whoever cannot be found in time is left out. */
    public static Map<Long, String> of(Responder responder, List<Long> members) {
        Guild guild = responder.interaction().getGuild();
        if (guild == null || guild.isDetached()) {
            return Map.of();
        }
        List<CompletableFuture<Optional<Member>>> lookUps = members.stream()
                .filter(id -> id != Table.ERASED)
                .map(id -> responder
                        .request(guild.retrieveMemberById(id))
                        .handle((member, failure) -> Optional.ofNullable(member))
                        .completeOnTimeout(Optional.empty(), PATIENCE.toMillis(), TimeUnit.MILLISECONDS))
                .toList();
        return lookUps.stream()
                .flatMap(lookUp -> lookUp.join().stream())
                .collect(Collectors.toMap(Member::getIdLong, member -> Plain.line(member.getEffectiveName())));
    }
}

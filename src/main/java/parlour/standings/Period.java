package parlour.standings;

import java.time.DayOfWeek;
import java.time.LocalDate;

/** What a leaderboard covers. Weeks begin on Monday, and days at the server's midnight. */
enum Period {
    WEEK,
    MONTH,
    ALL_TIME;

    /** When the period that holds this date began, in days since 1970. */
    long since(LocalDate date) {
        return switch (this) {
            case WEEK -> date.with(DayOfWeek.MONDAY).toEpochDay();
            case MONTH -> date.withDayOfMonth(1).toEpochDay();
            case ALL_TIME -> 0;
        };
    }
}

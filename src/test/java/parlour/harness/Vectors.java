package parlour.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** The reference answers in {@code src/test/resources/vectors}, as rows of values by column name. */
public final class Vectors {
    private Vectors() {}

    public static List<Map<String, String>> read(String name) {
        CSVFormat format = CSVFormat.TDF.builder().setHeader().get();
        try (Reader in = new InputStreamReader(Vectors.class.getResourceAsStream("/vectors/" + name + ".tsv"), UTF_8)) {
            return format.parse(in).stream().map(CSVRecord::toMap).toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The items of a cell, in which a dash stands for none. */
    public static List<String> items(String cell) {
        return cell.equals("-") ? List.of() : List.of(cell.split("[ ,]"));
    }

    public static List<Integer> numbers(String cell) {
        return items(cell).stream().map(Integer::valueOf).toList();
    }
}

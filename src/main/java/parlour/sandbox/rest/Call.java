package parlour.sandbox.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.fileupload.MultipartStream;
import parlour.sandbox.world.ApiError;
import parlour.sandbox.world.Json;
import parlour.sandbox.world.Upload;

/**
 * One request from the bot.
 *
 * @param path below the API's base, without a leading slash
 * @param body its JSON, which is a missing node if it has none
 */
public record Call(String method, String path, JsonNode body, List<Upload> files) {
    private static final int LARGEST = 25 << 20;
    private static final Pattern BOUNDARY = Pattern.compile("multipart/form-data;.*boundary=\"?([^\";]+).*");
    private static final Pattern FILE_NAME = Pattern.compile("filename=\"([^\"]*)\"");

    static Call read(HttpExchange http, String path) throws IOException {
        byte[] bytes = http.getRequestBody().readNBytes(LARGEST + 1);
        if (bytes.length > LARGEST) {
            throw new ApiError(413, 40_005, "Request entity too large");
        }
        Matcher boundary =
                BOUNDARY.matcher(String.valueOf(http.getRequestHeaders().getFirst("Content-Type")));
        if (!boundary.matches()) {
            return new Call(http.getRequestMethod(), path, Json.parse(bytes), List.of());
        }
        JsonNode body = Json.object();
        List<Upload> files = new ArrayList<>();
        MultipartStream parts = new MultipartStream(
                new ByteArrayInputStream(bytes), boundary.group(1).getBytes(UTF_8), 8192, null);
        for (boolean more = parts.skipPreamble(); more; more = parts.readBoundary()) {
            Matcher name = FILE_NAME.matcher(parts.readHeaders());
            ByteArrayOutputStream content = new ByteArrayOutputStream();
            parts.readBodyData(content);
            if (name.find()) {
                files.add(new Upload(name.group(1), content.toByteArray()));
            } else {
                body = Json.parse(content.toByteArray());
            }
        }
        return new Call(http.getRequestMethod(), path, body, files);
    }

    /** The method and path, as in {@code PATCH channels/1/messages/2}. */
    public String line() {
        return method + " " + path;
    }

    String segment(int number) {
        return path.split("/", -1)[number];
    }

    long id(int segment) {
        return Long.parseLong(segment(segment));
    }
}

package parlour.sandbox.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.DeflaterOutputStream;
import org.java_websocket.WebSocket;
import org.java_websocket.exceptions.WebsocketNotConnectedException;

/** One gateway connection. With zlib-stream it is one deflate stream, flushed at the end of each frame. */
final class GatewaySocket {
    private final WebSocket socket;
    private final boolean compressed;
    private final ByteArrayOutputStream frame = new ByteArrayOutputStream();
    private final DeflaterOutputStream stream = new DeflaterOutputStream(frame, true);

    GatewaySocket(WebSocket socket) {
        this.socket = socket;
        this.compressed = socket.getResourceDescriptor().contains("compress=zlib-stream");
    }

    void send(JsonNode payload) {
        send(payload.toString());
    }

    /** Returns whether the connection was still open. */
    synchronized boolean send(String payload) {
        try {
            if (compressed) {
                stream.write(payload.getBytes(UTF_8));
                stream.flush();
                socket.send(frame.toByteArray());
                frame.reset();
            } else {
                socket.send(payload);
            }
            return true;
        } catch (IOException | WebsocketNotConnectedException closed) {
            return false;
        }
    }
}

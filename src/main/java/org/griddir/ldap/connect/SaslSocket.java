package org.griddir.ldap.connect;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import javax.security.sasl.Sasl;
import javax.security.sasl.SaslClient;
import org.jspecify.annotations.Nullable;

/**
 * A socket whose streams, once a SASL bind has ended, carry protected frames (RFC 4422, 3.7). The SDK's own layer puts
 * each request in one frame, and OpenLDAP hangs up on a frame over 64 KB.
 */
final class SaslSocket extends Socket {
    private @Nullable SaslClient layer;

    void protectWith(SaslClient negotiated) {
        layer = negotiated;
    }

    @Override
    public OutputStream getOutputStream() throws IOException {
        return layer == null ? super.getOutputStream() : new Outgoing(super.getOutputStream(), layer);
    }

    @Override
    public InputStream getInputStream() throws IOException {
        return layer == null
                ? super.getInputStream()
                : new Incoming(new DataInputStream(super.getInputStream()), layer);
    }

    private static final class Outgoing extends OutputStream {
        private final OutputStream wire;
        private final SaslClient layer;

        Outgoing(OutputStream wire, SaslClient layer) {
            this.wire = wire;
            this.layer = layer;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            int frameSize = Integer.parseInt((String) layer.getNegotiatedProperty(Sasl.RAW_SEND_SIZE));
            for (int sent = 0; sent < length; sent += frameSize) {
                byte[] frame = layer.wrap(bytes, offset + sent, Math.min(frameSize, length - sent));
                wire.write(ByteBuffer.allocate(Integer.BYTES + frame.length)
                        .putInt(frame.length)
                        .put(frame)
                        .array());
            }
        }

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one});
        }
    }

    private static final class Incoming extends InputStream {
        private final DataInputStream wire;
        private final SaslClient layer;
        private ByteBuffer clear = ByteBuffer.allocate(0);

        Incoming(DataInputStream wire, SaslClient layer) {
            this.wire = wire;
            this.layer = layer;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (!fill()) {
                return -1;
            }
            int count = Math.min(length, clear.remaining());
            clear.get(bytes, offset, count);
            return count;
        }

        @Override
        public int read() throws IOException {
            return fill() ? Byte.toUnsignedInt(clear.get()) : -1;
        }

        private boolean fill() throws IOException {
            while (!clear.hasRemaining()) {
                // SASL allows no frame whose length needs the first of its four bytes.
                if (wire.read() != 0) {
                    return false;
                }
                clear = ByteBuffer.wrap(restOfFrame());
            }
            return true;
        }

        private byte[] restOfFrame() throws IOException {
            try {
                byte[] frame = new byte[wire.readUnsignedByte() << 16 | wire.readUnsignedShort()];
                wire.readFully(frame);
                return layer.unwrap(frame, 0, frame.length);
            } catch (SocketTimeoutException e) {
                // After a timeout the SDK would read on, from the middle of the frame.
                throw new IOException("the server stopped in the middle of an answer", e);
            }
        }
    }
}

package dev.tickwork.web.internal.online;

import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.Connection;
import dev.tickwork.match.spi.Dialler;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Int8Array;

/** Reaches a hub by WebTransport, or by a WebSocket where UDP is blocked. The work is done in {@code calls.js}. */
final class PageDialler implements Dialler {
    interface Call extends JSObject {
        void send(Int8Array message, boolean isDatagram);

        boolean hasDatagrams();

        void maintain();

        @Nullable
        Int8Array next();

        @JSProperty
        double getAgeMillis();

        @JSProperty
        @Nullable
        String getEnding();

        void close();
    }

    @Override
    public Connection dial(HubAddress address, Lag lag) {
        JSArray<Int8Array> certificates = new JSArray<>();
        for (byte[] certificate : address.certificates(System.currentTimeMillis() / 1000)) {
            certificates.push(Int8Array.copyFromJavaArray(certificate));
        }
        byte[] key = address.key();
        return new PageConnection(call(
                address.authority(),
                key == null ? null : Int8Array.copyFromJavaArray(key),
                certificates,
                Transport.MAX_REPLY_BYTES,
                lag.millis(),
                lag.jitter()));
    }

    @JSBody(
            params = {"authority", "key", "certificates", "maxBytes", "lag", "jitter"},
            script = "return new tickwork.Call({authority: authority, key: key, certificates: certificates,"
                    + " maxMessageBytes: maxBytes, lag: lag, jitter: jitter});")
    private static native Call call(
            String authority,
            @Nullable Int8Array key,
            JSArray<Int8Array> certificates,
            int maxBytes,
            int lag,
            int jitter);

    private static final class PageConnection implements Connection {
        private final Call call;
        private boolean hasReportedEnding;

        PageConnection(Call call) {
            this.call = call;
        }

        @Override
        public void send(byte[] message) {
            call.send(Int8Array.copyFromJavaArray(message), false);
        }

        @Override
        public boolean hasDatagrams() {
            return call.hasDatagrams();
        }

        @Override
        public void sendDatagram(byte[] message) {
            call.send(Int8Array.copyFromJavaArray(message), true);
        }

        @Override
        public void poll(Listener listener) {
            call.maintain();
            for (Int8Array message; (message = call.next()) != null; ) {
                listener.received(message.copyToJavaArray(), (long) (call.getAgeMillis() * 1e6));
            }
            String ending = call.getEnding();
            if (ending != null && !hasReportedEnding) {
                hasReportedEnding = true;
                listener.closed(Reason.valueOf(ending));
            }
        }

        @Override
        public void close() {
            call.close();
        }
    }
}

package dev.tickwork.web.internal.files;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import org.teavm.jso.JSBody;

/** Reads the text that spreadsheets save on Windows. */
public final class Windows1252 extends Charset {
    public static final String NAME = "windows-1252";
    public static final Charset CHARSET = new Windows1252();

    private Windows1252() {
        super(NAME, new String[0]);
    }

    @Override
    public boolean contains(Charset other) {
        return equals(other);
    }

    @Override
    public CharsetDecoder newDecoder() {
        String characters = characterOfEachByte();
        return new CharsetDecoder(this, 1, 1) {
            @Override
            protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
                while (in.hasRemaining() && out.hasRemaining()) {
                    char character = characters.charAt(in.get() & 0xFF);
                    // For the five bytes that have no character, a browser gives a control code and Java gives U+FFFD.
                    out.put(character >= 0x80 && character < 0xA0 ? '\uFFFD' : character);
                }
                return in.hasRemaining() ? CoderResult.OVERFLOW : CoderResult.UNDERFLOW;
            }
        };
    }

    @Override
    public boolean canEncode() {
        return false;
    }

    @Override
    public CharsetEncoder newEncoder() {
        throw new UnsupportedOperationException("A web build reads " + NAME + ", but does not write it");
    }

    @JSBody(script = "return new TextDecoder('windows-1252').decode(Uint8Array.from(Array(256).keys()));")
    private static native String characterOfEachByte();
}

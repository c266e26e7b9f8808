package dev.tickwork.samples.web.bits.cases;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Offers the cases to the page's scripts, as {@code probe(operation, firstCase, cases, asHash)}. */
public final class CasesPage {
    @JSFunctor
    interface Call extends JSObject {
        String call(int operation, int firstCase, int cases, boolean asHash);
    }

    private CasesPage() {}

    public static void offer(Cases all) {
        publish((operation, firstCase, cases, asHash) -> {
            String transcript = all.transcript(operation, firstCase, cases);
            return asHash ? Integer.toString(transcript.hashCode()) : transcript;
        });
    }

    @JSBody(params = "call", script = "globalThis.probe = call;")
    private static native void publish(Call call);
}

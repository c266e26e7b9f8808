package dev.tickwork.benchmarks.snapshot;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.unsafe.UnsafeInput;
import com.esotericsoftware.kryo.unsafe.UnsafeOutput;
import com.esotericsoftware.kryo.util.MapReferenceResolver;

/** Kryo with registered classes, its unsafe buffers, no compression, and a reference table that keeps its room. */
final class KryoKeeper implements Keeper {
    private final Kryo kryo;
    private final Output output;
    private final Input input = new UnsafeInput();

    KryoKeeper(int size) {
        kryo = new Kryo(new MapReferenceResolver(size * 4));
        kryo.register(Thing.class);
        kryo.register(Thing[].class);
        output = new UnsafeOutput(size * 64, -1);
        output.setVariableLengthEncoding(false);
        input.setVariableLengthEncoding(false);
    }

    @Override
    public void save(Thing[] things) {
        output.reset();
        kryo.writeObject(output, things);
    }

    @Override
    public Thing[] restore() {
        input.setBuffer(output.getBuffer(), 0, output.position());
        return kryo.readObject(input, Thing[].class);
    }
}

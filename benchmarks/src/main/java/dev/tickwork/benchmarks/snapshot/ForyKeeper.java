package dev.tickwork.benchmarks.snapshot;

import org.apache.fory.Fory;
import org.apache.fory.logging.LoggerFactory;
import org.apache.fory.memory.MemoryBuffer;

/** Apache Fory in its Java mode, with generated code, registered classes, no compression and one reused buffer. */
final class ForyKeeper implements Keeper {
    private final Fory fory;
    private final MemoryBuffer buffer;

    ForyKeeper(int size) {
        LoggerFactory.disableLogging(); // It logs to standard output.
        fory = Fory.builder()
                .withXlang(false)
                .withCompatible(false)
                .withRefTracking(true)
                .withNumberCompressed(false)
                .withCodegen(true)
                .withAsyncCompilation(false)
                .requireClassRegistration(true)
                .build();
        fory.register(Thing.class);
        fory.register(Thing[].class);
        buffer = MemoryBuffer.newHeapBuffer(size * 64);
    }

    @Override
    public void save(Thing[] things) {
        buffer.writerIndex(0);
        fory.serialize(buffer, things);
    }

    @Override
    public Thing[] restore() {
        buffer.readerIndex(0);
        return (Thing[]) fory.deserialize(buffer);
    }
}

package dev.tickwork.tools.internal.explore.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The threads that run the game, each at its own {@link Bench}. The thread that owns the crew never runs the game
 * itself. It watches the others while it waits, and replaces one that is stuck in a call.
 */
public final class Crew implements AutoCloseable {
    /** How much processor time one call may take before it counts as never ending. */
    public static final long PATIENCE_NANOS = 5_000_000_000L;

    /** A call that sleeps or blocks takes no processor time, so it gets this many times as long by the clock. */
    private static final int BLOCKED_FACTOR = 8;

    private static final int POLL_MILLIS = 20;
    private static final int CLOSING_MILLIS = 2000;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** Work for any bench. */
    public interface Work<T> {
        T on(Bench bench) throws Mishap;
    }

    /** Work that has been handed in. */
    public static final class Task<T> {
        private final Work<T> work;
        private final CompletableFuture<T> result = new CompletableFuture<>();

        private Task(Work<T> work) {
            this.work = work;
        }

        private void run(Bench bench) throws Mishap {
            result.complete(work.on(bench));
        }
    }

    private final Subject subject;
    private final BlockingQueue<Task<?>> waiting = new LinkedBlockingQueue<>();
    private final List<Worker> workers = new ArrayList<>();
    private long patience = PATIENCE_NANOS;
    private int abandoned;

    public Crew(Subject subject, int threads) {
        this.subject = subject;
        for (int i = 0; i < threads; i++) workers.add(hire());
    }

    private Worker hire() {
        Worker worker = new Worker();
        worker.thread.start();
        return worker;
    }

    public int size() {
        return workers.size();
    }

    /** Returns how many stuck threads could not be stopped, as none can from JDK 20 on. Each keeps a core busy. */
    public int abandoned() {
        return abandoned;
    }

    public void setPatience(long nanos) {
        patience = nanos;
    }

    public <T> Task<T> submit(Work<T> work) {
        Task<T> task = new Task<>(work);
        waiting.add(task);
        return task;
    }

    public <T> T run(Work<T> work) throws Mishap {
        return await(submit(work));
    }

    /** Waits until a task has ended, in whatever way. */
    public void settle(Task<?> task) {
        while (!task.result.isDone()) {
            try {
                task.result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException | ExecutionException notYetOrFailed) {
                workers.replaceAll(worker -> worker.isStuck() ? dismiss(worker) : worker);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("Exploring was interrupted");
            }
        }
    }

    public <T> T await(Task<T> task) throws Mishap {
        settle(task);
        try {
            return task.result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Mishap mishap) throw mishap;
            if (e.getCause() instanceof RuntimeException unchecked) throw unchecked;
            throw e;
        }
    }

    @SuppressWarnings({"deprecation", "removal", "ThreadPriorityCheck"}) // Nothing else ends a loop that asks nobody.
    private Worker dismiss(Worker stuck) {
        stuck.dismissed = true;
        Mishap hang = new Mishap(
                Symptom.hang(stuck.commonFrames()),
                Objects.requireNonNull(stuck.bench).trail());
        Objects.requireNonNull(stuck.task).result.completeExceptionally(hang);
        stuck.thread.interrupt();
        try {
            // By name, since the newest JDKs have no such method.
            Thread.class.getMethod("stop").invoke(stuck.thread);
        } catch (ReflectiveOperationException unstoppable) {
            stuck.thread.setPriority(Thread.MIN_PRIORITY);
            abandoned++;
        }
        return hire();
    }

    /** Ends the threads, which close their copies of the game. */
    @Override
    public void close() {
        waiting.clear();
        for (Worker worker : workers) {
            worker.dismissed = true;
            waiting.add(new Task<>(bench -> true));
        }
        try {
            for (Worker worker : workers) worker.thread.join(CLOSING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Worker implements Runnable {
        final Thread thread = new Thread(this, "tickwork-explore");
        volatile boolean dismissed;
        volatile @Nullable Bench bench;
        volatile @Nullable Task<?> task;

        // The call that the watcher last saw, and when it first saw it.
        private long call;
        private long seenAtCpu;
        private long seenAt;

        Worker() {
            thread.setDaemon(true);
            thread.setUncaughtExceptionHandler((ended, stop) -> {});
        }

        @Override
        public void run() {
            try {
                while (!dismissed) {
                    Task<?> next = waiting.take();
                    task = next;
                    if (!dismissed) work(next);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                Bench used = bench;
                if (used != null) used.close();
            }
        }

        private void work(Task<?> next) {
            try {
                Bench own = bench;
                if (own == null) {
                    own = new Bench(subject);
                    bench = own;
                }
                next.run(own);
            } catch (Mishap | RuntimeException | Error e) {
                next.result.completeExceptionally(e);
            }
        }

        @SuppressWarnings("deprecation") // Its successor is not in JDK 17.
        boolean isStuck() {
            Bench watched = bench;
            long now = watched == null ? 0 : watched.calls.get();
            long cpu = THREADS.getThreadCpuTime(thread.getId());
            if (now != call || now % 2 == 0) {
                call = now;
                seenAtCpu = cpu;
                seenAt = System.nanoTime();
                return false;
            }
            return cpu - seenAtCpu > patience || System.nanoTime() - seenAt > BLOCKED_FACTOR * patience;
        }

        /** Samples the stack, and keeps the frames that never change. The innermost of them has the loop. */
        StackTraceElement[] commonFrames() {
            List<StackTraceElement> common = Arrays.asList(thread.getStackTrace());
            for (int sample = 0; sample < 12; sample++) {
                LockSupport.parkNanos(1_000_000);
                StackTraceElement[] frames = thread.getStackTrace();
                int same = 0;
                while (same < Math.min(common.size(), frames.length)) {
                    StackTraceElement frame = common.get(common.size() - 1 - same);
                    if (!frame.getMethodName().equals(frames[frames.length - 1 - same].getMethodName())) break;
                    same++;
                }
                common = common.subList(common.size() - same, common.size());
            }
            return common.toArray(new StackTraceElement[0]);
        }
    }
}

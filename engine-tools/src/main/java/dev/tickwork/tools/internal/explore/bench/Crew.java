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
    /** How long one call may work or wait before it counts as never ending. */
    public static final long PATIENCE_NANOS = 5_000_000_000L;

    /** One that waits for the system looks like one that waits for a core, so it gets this many times as long. */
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

        /** Calls {@code tidy} before anyone hears of the outcome. */
        private void run(Bench bench, Runnable tidy) throws Mishap {
            T outcome;
            try {
                outcome = work.on(bench);
            } finally {
                tidy.run();
            }
            result.complete(outcome);
        }
    }

    private final Subject subject;
    private final BlockingQueue<Task<?>> waiting = new LinkedBlockingQueue<>();
    private final List<Worker> workers = new ArrayList<>();
    private long patience = PATIENCE_NANOS;
    private int abandoned;
    private @Nullable Mishap exit;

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

    /** Returns the game's first call to {@link System#exit}, after which the launcher allows only a few seconds. */
    public @Nullable Mishap exit() {
        return exit;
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
                watchFor(task);
            } catch (OutOfMemoryError gameHasFilledTheHeap) {
                // The thread that filled it is about to fail too, and then lets go of it all.
            }
        }
    }

    private void watchFor(Task<?> task) {
        try {
            task.result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException | ExecutionException notYetOrFailed) {
            workers.replaceAll(this::keepOrReplace);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Exploring was interrupted");
        }
    }

    private Worker keepOrReplace(Worker worker) {
        boolean isStuck = worker.isStuck();
        Bench bench = worker.bench;
        if (bench == null) return worker;
        StackTraceElement[] callers = worker.callersOfExit();
        if (callers.length > 0) {
            // That thread is left alone, since it is the one that holds the program open.
            Mishap call = new Mishap(Symptom.exit(bench.isDrawing(), callers), bench.trail());
            if (exit == null) exit = call;
            worker.dismiss(call);
        } else if (isStuck) {
            worker.dismiss(new Mishap(Symptom.hang(bench.isDrawing(), worker.commonFrames()), bench.trail()));
            stop(worker.thread);
        } else {
            return worker;
        }
        return hire();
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
    private void stop(Thread stuck) {
        stuck.interrupt();
        try {
            // By name, since the newest JDKs have no such method.
            Thread.class.getMethod("stop").invoke(stuck);
        } catch (ReflectiveOperationException unstoppable) {
            stuck.setPriority(Thread.MIN_PRIORITY);
            abandoned++;
        }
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
        private long lastSeen;
        private long waited;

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
                next.run(own, this::discardIfSpent);
            } catch (OutOfMemoryError betweenCalls) {
                // Another copy of the game may have filled the heap, which playing this input alone will tell.
                Bench own = bench;
                Symptom symptom = Symptom.thrown(Symptom.Kind.STEP_THREW, betweenCalls);
                next.result.completeExceptionally(new Mishap(symptom, own == null ? Trail.START : own.trail()));
            } catch (Throwable e) {
                next.result.completeExceptionally(e);
            }
        }

        private void discardIfSpent() {
            Bench own = bench;
            if (own == null || !own.isSpent()) return;
            bench = null;
            own.close();
        }

        void dismiss(Mishap why) {
            dismissed = true;
            Objects.requireNonNull(task).result.completeExceptionally(why);
        }

        @SuppressWarnings("deprecation") // Its successor is not in JDK 17.
        boolean isStuck() {
            Bench watched = bench;
            long now = watched == null ? 0 : watched.calls.get();
            long cpu = THREADS.getThreadCpuTime(thread.getId());
            long sinceLastSeen = System.nanoTime() - lastSeen;
            lastSeen += sinceLastSeen;
            if (now != call || now % 2 == 0) {
                call = now;
                seenAtCpu = cpu;
                seenAt = lastSeen;
                waited = 0;
                return false;
            }
            waited += thread.getState() == Thread.State.RUNNABLE ? 0 : sinceLastSeen;
            return cpu - seenAtCpu + waited > patience || lastSeen - seenAt > BLOCKED_FACTOR * patience;
        }

        /** Returns the frames that led to {@link System#exit}, if the present call is waiting in that. */
        StackTraceElement[] callersOfExit() {
            return Arrays.stream(waited > 0 ? thread.getStackTrace() : new StackTraceElement[0])
                    .dropWhile(frame -> !(frame.getClassName().equals("java.lang.Runtime")
                            && frame.getMethodName().equals("exit")))
                    .toArray(StackTraceElement[]::new);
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

package dev.tickwork.web.internal.standin.java.util.concurrent.locks;

/** A lock that is always free, since a page has one thread. */
public class TReentrantLock {
    public TReentrantLock() {}

    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}

package dev.tickwork.rigid.internal.collision;

import dev.tickwork.rigid.internal.geometry.Bounds;
import dev.tickwork.rigid.internal.model.Proxy;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A tree of bounding boxes that changes as they move. A leaf goes down to the child that it enlarges least, and on the
 * way back up, nodes trade places where that shrinks a box (Kopta and others, "Fast, effective BVH updates").
 */
final class BoxTree {
    private static final int NONE = -1;

    /** Each node's left, top, right and bottom. */
    private float[] boxes = {};

    /** Each node's two children. A leaf's first is NONE. */
    private int[] children = {};

    /** Each node's parent, or the next free node. */
    private int[] parents = {};

    private @Nullable Proxy[] proxies = {};
    private int[] queue = {};
    private int root = NONE;
    private int free = NONE;
    private int used;

    /** Counts insertions. Its bits settle exact ties, so that identical boxes spread evenly. */
    private int insertions;

    void insert(Proxy proxy) {
        int leaf = allocate();
        proxy.leaf = leaf;
        proxies[leaf] = proxy;
        children[2 * leaf] = NONE;
        setBox(leaf, proxy.fat);
        if (root == NONE) {
            root = leaf;
            parents[leaf] = NONE;
            return;
        }
        int sibling = siblingFor(leaf);
        int branch = allocate();
        replace(sibling, branch);
        adopt(2 * branch, sibling);
        adopt(2 * branch + 1, leaf);
        fit(branch);
        refitAbove(branch);
    }

    private void refitAbove(int branch) {
        for (int node = parents[branch]; node != NONE; node = parents[node]) {
            if (!rotate(node, 0)) rotate(node, 1);
            if (!fit(node)) break;
        }
    }

    private void setBox(int node, Bounds to) {
        boxes[4 * node] = to.left;
        boxes[4 * node + 1] = to.top;
        boxes[4 * node + 2] = to.right;
        boxes[4 * node + 3] = to.bottom;
    }

    /** Follows a proxy's new fat box. One that is still beside its sibling keeps its place. */
    void move(Proxy proxy) {
        int leaf = proxy.leaf;
        int node = parents[leaf];
        setBox(leaf, proxy.fat);
        if (node == NONE) return;
        int sibling = children[2 * node] == leaf ? children[2 * node + 1] : children[2 * node];
        if (joinedSize(leaf, sibling) > size(leaf) + size(sibling)) {
            remove(proxy);
            insert(proxy);
            return;
        }
        fit(node);
        refitAbove(node);
    }

    void remove(Proxy proxy) {
        int leaf = proxy.leaf;
        int branch = parents[leaf];
        proxy.leaf = NONE;
        proxies[leaf] = null;
        release(leaf);
        if (branch == NONE) {
            root = NONE;
            return;
        }
        int sibling = children[2 * branch] == leaf ? children[2 * branch + 1] : children[2 * branch];
        replace(branch, sibling);
        release(branch);
        int node = parents[sibling];
        while (node != NONE && fit(node)) node = parents[node];
    }

    /** Finds the proxies whose fat boxes an area meets as it moves by (dx, dy), and returns how many. */
    int query(Bounds area, float dx, float dy) {
        if (root == NONE) return 0;
        float left = area.left + Math.min(dx, 0);
        float top = area.top + Math.min(dy, 0);
        float right = area.right + Math.max(dx, 0);
        float bottom = area.bottom + Math.max(dy, 0);
        boolean slanted = dx != 0 && dy != 0;
        float[] box = boxes;
        int[] child = children;
        int[] pending = queue;
        // Breadth first and with no branch on the boxes, since the processor could not guess it.
        pending[0] = root;
        int leaves = 0;
        for (int next = 0, end = meets(box, root, left, top, right, bottom); next < end; next++) {
            int node = pending[next];
            if (slanted && isBeside(4 * node, area, dx, dy)) continue;
            int first = child[2 * node];
            int second = child[2 * node + 1];
            if (first == NONE) {
                pending[leaves++] = node;
                continue;
            }
            pending[end] = first;
            end += meets(box, first, left, top, right, bottom);
            pending[end] = second;
            end += meets(box, second, left, top, right, bottom);
        }
        return leaves;
    }

    /** Returns one of the last query's proxies, which are in no particular order. */
    Proxy found(int index) {
        return Objects.requireNonNull(proxies[queue[index]]);
    }

    /** Returns 1 if a node's box meets an area and 0 if not, by the signs of four differences. */
    private static int meets(float[] box, int node, float left, float top, float right, float bottom) {
        int at = 4 * node;
        int signs = Float.floatToRawIntBits(right - box[at])
                | Float.floatToRawIntBits(bottom - box[at + 1])
                | Float.floatToRawIntBits(box[at + 2] - left)
                | Float.floatToRawIntBits(box[at + 3] - top);
        return ~signs >>> 31;
    }

    /** Returns whether a box lies wholly to one side of a moving area's track. */
    private boolean isBeside(int at, Bounds area, double dx, double dy) {
        double apartX = (double) boxes[at] + boxes[at + 2] - area.left - area.right;
        double apartY = (double) boxes[at + 1] + boxes[at + 3] - area.top - area.bottom;
        double width = (double) boxes[at + 2] - boxes[at] + area.right - area.left;
        double height = (double) boxes[at + 3] - boxes[at + 1] + area.bottom - area.top;
        return Math.abs(apartX * dy - apartY * dx) > width * Math.abs(dy) + height * Math.abs(dx);
    }

    private int siblingFor(int leaf) {
        int node = root;
        float own = size(leaf);
        int turns = insertions++;
        while (children[2 * node] != NONE) {
            int first = children[2 * node];
            int second = children[2 * node + 1];
            float firstCost = cost(first, leaf, own);
            float secondCost = cost(second, leaf, own);
            if (size(node) < Math.min(firstCost, secondCost)) break;
            float lean = firstCost != secondCost ? firstCost - secondCost : offset(first, leaf) - offset(second, leaf);
            if (lean == 0) {
                node = (turns & 1) == 0 ? first : second;
                turns = Integer.rotateRight(turns, 1);
            } else {
                node = lean < 0 ? first : second;
            }
        }
        return node;
    }

    /** Returns the least that the tree's boxes can grow if the leaf goes under this node. */
    private float cost(int node, int leaf, float own) {
        float joined = joinedSize(node, leaf);
        return children[2 * node] == NONE ? joined : joined - size(node) + own;
    }

    private float offset(int a, int b) {
        return Math.abs(boxes[4 * a] + boxes[4 * a + 2] - boxes[4 * b] - boxes[4 * b + 2])
                + Math.abs(boxes[4 * a + 1] + boxes[4 * a + 3] - boxes[4 * b + 1] - boxes[4 * b + 3]);
    }

    /** Swaps one child of a node with a child of the other, if that makes the other smaller. */
    private boolean rotate(int node, int side) {
        int child = children[2 * node + side];
        int other = children[2 * node + 1 - side];
        if (children[2 * other] == NONE) return false;
        float keepingFirst = joinedSize(child, children[2 * other]);
        float keepingSecond = joinedSize(child, children[2 * other + 1]);
        if (Math.min(keepingFirst, keepingSecond) >= size(other)) return false;
        int place = keepingFirst < keepingSecond ? 2 * other + 1 : 2 * other;
        adopt(2 * node + side, children[place]);
        adopt(place, child);
        fit(other);
        return true;
    }

    private void replace(int old, int node) {
        int parent = parents[old];
        parents[node] = parent;
        if (parent == NONE) root = node;
        else children[children[2 * parent] == old ? 2 * parent : 2 * parent + 1] = node;
    }

    private void adopt(int place, int child) {
        children[place] = child;
        parents[child] = place / 2;
    }

    /** Fits a node's box to its children, and returns whether it changed. */
    private boolean fit(int node) {
        float[] box = boxes;
        int at = 4 * node;
        int a = 4 * children[2 * node];
        int b = 4 * children[2 * node + 1];
        float left = Math.min(box[a], box[b]);
        float top = Math.min(box[a + 1], box[b + 1]);
        float right = Math.max(box[a + 2], box[b + 2]);
        float bottom = Math.max(box[a + 3], box[b + 3]);
        boolean changed = box[at] != left || box[at + 1] != top || box[at + 2] != right || box[at + 3] != bottom;
        box[at] = left;
        box[at + 1] = top;
        box[at + 2] = right;
        box[at + 3] = bottom;
        return changed;
    }

    private float size(int node) {
        return boxes[4 * node + 2] - boxes[4 * node] + boxes[4 * node + 3] - boxes[4 * node + 1];
    }

    /** Is the size of the box around both. It only guides the layout, so it may round. */
    private float joinedSize(int first, int second) {
        float[] box = boxes;
        int a = 4 * first;
        int b = 4 * second;
        float apart = Math.abs(box[a] - box[b])
                + Math.abs(box[a + 1] - box[b + 1])
                + Math.abs(box[a + 2] - box[b + 2])
                + Math.abs(box[a + 3] - box[b + 3]);
        return 0.5f * (size(first) + size(second) + apart);
    }

    void reserve(int nodes) {
        if (nodes <= parents.length) return;
        boxes = Arrays.copyOf(boxes, 4 * nodes);
        children = Arrays.copyOf(children, 2 * nodes);
        parents = Arrays.copyOf(parents, nodes);
        proxies = Arrays.copyOf(proxies, nodes);
        queue = Arrays.copyOf(queue, nodes + 2);
    }

    private int allocate() {
        if (free != NONE) {
            int node = free;
            free = parents[node];
            return node;
        }
        if (used == parents.length) reserve(Math.max(128, 2 * used));
        return used++;
    }

    private void release(int node) {
        parents[node] = free;
        free = node;
    }
}

// The ways from a page to a hub, as docs/hub-protocol.md gives them. Each resolves to a wire once it is open: an object
// with send(bytes) and finish(), and with sendDatagram(bytes) and maxDatagramBytes if it carries datagrams.
//
// Each takes the hub, an ear with heard(bytes) and closed(), and a signal that cuts it off. Bytes are Uint8Arrays.
"use strict";

tickwork.wires = (() => {
  const PATH = "/tickwork";
  const LENGTH_BYTES = 4;
  const POINT_BYTES = 65;
  /** A browser would otherwise drop all but one of the datagrams that come during a long frame. */
  const QUEUED_DATAGRAMS = 256;
  /** How long the other end has to close, once this one has finished. */
  const LINGER_MILLISECONDS = 2000;
  const ignore = () => {};
  const ascii = text => new TextEncoder().encode(text);

  class Untrusted extends Error {}

  function joined(...parts) {
    const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
    parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
    return whole;
  }

  function bigEndian(number, bytes) {
    const view = new DataView(new ArrayBuffer(bytes));
    view.setUint32(bytes - 4, number);
    return new Uint8Array(view.buffer);
  }

  async function readEach(stream, take) {
    const reader = stream.getReader();
    for (let part; !(part = await reader.read()).done;) take(part.value);
  }

  /** Returns a function that takes a stream's chunks, and passes on its messages. */
  function unframer(maxBytes, heard) {
    const length = new Uint8Array(LENGTH_BYTES);
    let wanted = length;
    let filled = 0;
    return chunk => {
      while (chunk.length > 0) {
        const taken = Math.min(chunk.length, wanted.length - filled);
        wanted.set(chunk.subarray(0, taken), filled);
        chunk = chunk.subarray(taken);
        filled += taken;
        if (filled < wanted.length) return;
        filled = 0;
        if (wanted !== length) {
          heard(wanted);
          wanted = length;
          continue;
        }
        const size = new DataView(length.buffer).getUint32(0);
        if (size > maxBytes) throw new Error("the hub sent a message that is too long");
        if (size > 0) wanted = new Uint8Array(size);
      }
    };
  }

  async function webTransport(hub, ear, signal) {
    const serverCertificateHashes = await Promise.all(hub.certificates.map(async certificate =>
      ({ algorithm: "sha-256", value: await crypto.subtle.digest("SHA-256", certificate) })));
    signal.throwIfAborted();
    const session = new WebTransport("https://" + hub.authority + PATH, hub.key ? { serverCertificateHashes } : {});
    signal.onabort = () => session.close();
    session.closed.catch(ignore);
    await session.ready;
    const { datagrams } = session;
    datagrams.incomingHighWaterMark = datagrams.incomingMaxBufferedDatagrams = QUEUED_DATAGRAMS;
    const { value: stream } = await session.incomingBidirectionalStreams.getReader().read();
    const messageWriter = stream.writable.getWriter();
    const datagramWriter = (datagrams.writable ?? datagrams.createWritable()).getWriter();
    readEach(datagrams.readable, ear.heard).catch(ignore);
    readEach(stream.readable, unframer(hub.maxMessageBytes, ear.heard)).catch(ignore).then(ear.closed);
    return {
      maxDatagramBytes: datagrams.maxDatagramSize,
      send: bytes => messageWriter.write(joined(bigEndian(bytes.length, LENGTH_BYTES), bytes)).catch(ignore),
      sendDatagram: bytes => datagramWriter.write(bytes).catch(ignore),
      finish() {
        messageWriter.close().catch(ignore);
        setTimeout(ear.closed, LINGER_MILLISECONDS);
      },
    };
  }

  async function webSocket(scheme, hub, ear, signal) {
    signal.throwIfAborted();
    const socket = new WebSocket(scheme + hub.authority + PATH);
    socket.binaryType = "arraybuffer";
    signal.onabort = () => socket.close();
    await new Promise((resolve, reject) => {
      socket.onopen = resolve;
      socket.onclose = () => reject(new Error("no WebSocket opened"));
    });
    socket.onmessage = ({ data }) => data instanceof ArrayBuffer ? ear.heard(new Uint8Array(data)) : socket.close();
    socket.onclose = () => ear.closed();
    return {
      send: bytes => socket.readyState === WebSocket.OPEN && socket.send(bytes),
      finish: () => socket.close(),
    };
  }

  /** Checks the hub's greeting against the pinned key, and returns the keys to the hub and to the player. */
  async function agreeOnKeys(pinned, own, ownPoint, greeting) {
    const { subtle } = crypto;
    const hubsPoint = greeting.subarray(0, POINT_BYTES);
    const salt = joined(ownPoint, hubsPoint);
    const isSigned = await subtle.importKey("raw", pinned, { name: "ECDSA", namedCurve: "P-256" }, false, ["verify"])
      .then(key => subtle.verify(
        { name: "ECDSA", hash: "SHA-256" }, key, greeting.subarray(POINT_BYTES), joined(ascii("tickwork sealed 1"), salt)))
      .catch(() => false);
    if (!isSigned) throw new Untrusted("the hub does not have the address's key");
    const hubs = await subtle.importKey("raw", hubsPoint, own.publicKey.algorithm, false, []);
    const secret = await subtle.importKey(
      "raw", await subtle.deriveBits({ name: "ECDH", public: hubs }, own.privateKey, 256), "HKDF", false, ["deriveKey"]);
    return Promise.all(["to hub", "to player"].map(info => subtle.deriveKey(
      { name: "HKDF", hash: "SHA-256", salt, info: ascii(info) },
      secret, { name: "AES-GCM", length: 256 }, false, ["encrypt", "decrypt"])));
  }

  /** Returns a function that starts to encrypt or decrypt one direction's next message. */
  function cipher(operation, key) {
    let count = 0;
    return bytes => {
      const result = crypto.subtle[operation]({ name: "AES-GCM", iv: bigEndian(count++, 12) }, key, bytes);
      return result.then(buffer => new Uint8Array(buffer), () => null);
    };
  }

  /** Returns a function that uses the results of promises in the order given, whichever settles first. */
  function inOrder() {
    let last = Promise.resolve();
    return (promise, use) => last = last.then(() => promise).then(use);
  }

  async function sealedWebSocket(hub, ear, signal) {
    const own = await crypto.subtle.generateKey({ name: "ECDH", namedCurve: "P-256" }, false, ["deriveBits"]);
    const ownPoint = new Uint8Array(await crypto.subtle.exportKey("raw", own.publicKey));
    const inner = {};
    const greeted = new Promise(resolve => Object.assign(inner, { heard: resolve, closed: () => resolve(null) }));
    const plain = await webSocket("ws://", hub, inner, signal);
    plain.send(ownPoint);
    const greeting = await greeted;
    if (!greeting) throw new Error("the hub hung up");
    const incoming = inOrder();
    const outgoing = inOrder();
    inner.closed = () => incoming(null, ear.closed);
    const [toHub, toPlayer] = await agreeOnKeys(hub.key, own, ownPoint, greeting);
    const seal = cipher("encrypt", toHub);
    const open = cipher("decrypt", toPlayer);
    inner.heard = bytes => incoming(open(bytes), message => message ? ear.heard(message) : ear.closed());
    return {
      send: bytes => outgoing(seal(bytes), plain.send),
      finish: () => outgoing(null, plain.finish),
    };
  }

  return {
    Untrusted,
    overUdp: webTransport,
    overTcp: (hub, ear, signal) => hub.key ? sealedWebSocket(hub, ear, signal) : webSocket("wss://", hub, ear, signal),
  };
})();

// The browser's two ways to a hub that has a key of its own, written from docs/hub-protocol.md.
// Each gives {send(bytes), next(), close()}, and WebTransport also {sendDatagram(bytes), nextDatagram()}.
const joined = (...parts) => Uint8Array.from(parts.flatMap(part => [...part]));
const ascii = text => new TextEncoder().encode(text);

async function webTransport(authority, certificates) {
  const hashes = await Promise.all(certificates.map(der => crypto.subtle.digest('SHA-256', der)));
  const session = new WebTransport(`https://${authority}/tickwork`,
    {serverCertificateHashes: hashes.map(value => ({algorithm: 'sha-256', value}))});
  session.closed.catch(() => {});
  await session.ready;
  const stream = (await session.incomingBidirectionalStreams.getReader().read()).value;
  const [reader, writer] = [stream.readable.getReader(), stream.writable.getWriter()];
  const [datagramsIn, datagramsOut] = [session.datagrams.readable.getReader(), session.datagrams.writable.getWriter()];
  let waiting = new Uint8Array();
  async function take(length) {
    while (waiting.length < length) {
      const {value, done} = await reader.read();
      if (done) throw new Error('hung up');
      waiting = joined(waiting, value);
    }
    const taken = waiting.slice(0, length);
    waiting = waiting.subarray(length);
    return taken;
  }
  return {
    send: bytes => writer.write(joined([0, 0, bytes.length >> 8, bytes.length & 255], bytes)),
    next: async () => take(new DataView((await take(4)).buffer).getUint32(0)),
    sendDatagram: bytes => datagramsOut.write(bytes),
    nextDatagram: async () => (await datagramsIn.read()).value,
    close: () => session.close(),
  };
}

async function sealedWebSocket(authority, key) {
  const subtle = crypto.subtle;
  const socket = new WebSocket(`ws://${authority}/tickwork`);
  socket.binaryType = 'arraybuffer';
  const frames = new ReadableStream({start(queue) {
    socket.onmessage = event => queue.enqueue(new Uint8Array(event.data));
    socket.onclose = () => queue.close();
  }}).getReader();
  async function nextFrame() {
    const {value, done} = await frames.read();
    if (done) throw new Error('hung up');
    return value;
  }
  await new Promise((resolve, reject) => Object.assign(socket, {onopen: resolve, onerror: reject}));

  const ecdh = {name: 'ECDH', namedCurve: 'P-256'};
  const own = await subtle.generateKey(ecdh, false, ['deriveBits']);
  const ownPoint = new Uint8Array(await subtle.exportKey('raw', own.publicKey));
  socket.send(ownPoint);
  const greeting = await nextFrame();
  const hubsPoint = greeting.slice(0, 65);
  const points = joined(ownPoint, hubsPoint);
  const pinned = await subtle.importKey('raw', key, {name: 'ECDSA', namedCurve: 'P-256'}, false, ['verify']);
  const signed = joined(ascii('tickwork sealed 1'), points);
  if (!await subtle.verify({name: 'ECDSA', hash: 'SHA-256'}, pinned, greeting.slice(65), signed)) {
    throw new Error('untrusted');
  }
  const hubsKey = await subtle.importKey('raw', hubsPoint, ecdh, false, []);
  const shared = await subtle.deriveBits({name: 'ECDH', public: hubsKey}, own.privateKey, 256);
  const secret = await subtle.importKey('raw', shared, 'HKDF', false, ['deriveKey']);
  async function direction(info, use) {
    const aes = await subtle.deriveKey({name: 'HKDF', hash: 'SHA-256', salt: points, info: ascii(info)},
      secret, {name: 'AES-GCM', length: 256}, false, [use]);
    let count = 0n;
    return async bytes => {
      const iv = new DataView(new ArrayBuffer(12));
      iv.setBigUint64(4, count++);
      return new Uint8Array(await subtle[use]({name: 'AES-GCM', iv}, aes, bytes));
    };
  }
  const [seal, open] = [await direction('to hub', 'encrypt'), await direction('to player', 'decrypt')];
  // Wait for each send before the next, since messages must leave in the order of their nonces.
  return {
    send: async bytes => socket.send(await seal(bytes)),
    next: async () => open(await nextFrame()),
    close: () => socket.close(),
  };
}

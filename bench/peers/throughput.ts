import { connect } from 'node:net';

const HEAD_END = '\r\n\r\n';

/**
 * Answers a second, with one request at a time on each connection, taken from `bodies` in turn. It shares the machine
 * with the server, so it writes prepared bytes to plain sockets and reads no more of an answer than it must.
 */
export async function throughput(url: string, bodies: object[], connections: number, seconds: number) {
  const { host, hostname, port, pathname } = new URL(url);
  const requests = bodies.map((body) => {
    const json = JSON.stringify(body);
    const headers = `host: ${host}\r\ncontent-type: application/json\r\ncontent-length: ${Buffer.byteLength(json)}`;
    return Buffer.from(`POST ${pathname} HTTP/1.1\r\n${headers}${HEAD_END}${json}`);
  });
  const start = performance.now();
  let sent = 0;

  const keepBusy = () =>
    new Promise<void>((resolve, reject) => {
      const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding('latin1');
      let answer = '';
      function send() {
        answer = '';
        if (performance.now() < start + 1000 * seconds) socket.write(requests[sent++ % requests.length]);
        else socket.end(resolve);
      }
      socket.on('connect', send).on('error', reject);
      socket.on('close', () => reject(new Error(`${url} closed a connection`)));
      socket.on('data', (chunk: string) => {
        answer += chunk;
        const bodyAt = answer.indexOf(HEAD_END) + HEAD_END.length;
        const length = Number(/content-length: (\d+)/i.exec(answer)?.[1]);
        if (bodyAt < HEAD_END.length || answer.length < bodyAt + length) return;
        // Apollo puts errors before data.
        if (answer.startsWith('{"data":', bodyAt)) send();
        else socket.destroy(new Error(`${url} answered ${answer}`));
      });
    });

  await Promise.all(Array.from({ length: connections }, keepBusy));
  return (1000 * sent) / (performance.now() - start);
}

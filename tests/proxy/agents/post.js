// `post.js PORT` posts "hi" straight to that port, naming the host only in its TLS hello and headers.
const options = {
  host: "127.0.0.1",
  port: process.argv[2],
  servername: "api.example.test",
  method: "POST",
  path: "/v1/a%2Fb:run?q=a%20b",
  headers: { host: "api.example.test" },
};
require("https").request(options, (response) => response.pipe(process.stdout)).end("hi");

import { maskCredentials } from "@pith/core";
import { maskLines } from "@pith/core/internal";
import { describe, expect, it } from "vitest";

const SECRET = "s3cr3tv4lu3";
const LONG = SECRET.repeat(3);

describe("maskCredentials", () => {
  it.each([
    "DATABASE_URL=postgres://app:§@db/app",
    "Authorization: Basic §",
    "proxy-authorization=§",
    "Set-Cookie: §",
    "export API_KEY=§",
    "AWS_SECRET_ACCESS_KEY=§ make",
    "DB_PASS=§ MYSQL_PWD=§ make",
    '{"password": "§"}',
    '{\\"privateKey\\":\\"§\\"}',
    "client_secret: §",
    "passphrase = §",
    "deploy --token § --force",
    "deploy --github-token §",
    "deploy --db-password '§'",
    "fetch -u admin:§ /orders",
    "db -u root -h local -p§ shop",
    "registry login --username ci -p § --quiet",
  ])("masks only the value in %j", (text) => {
    expect(maskCredentials(text.replaceAll("§", SECRET))).toBe(text.replaceAll("§", "[masked]"));
  });

  it.each([
    ...["sk-", "sk_live_", "rk_test_", "ghp_", "ghs_", "github_pat_", "glpat-"].map((start) => start + LONG),
    ...["npm_", "hf_", "pypi-", "xoxb-", "AIza"].map((start) => start + LONG),
    ...["AKIA", "ASIA"].map((start) => start + "MADEUP01".repeat(2)),
    `eyJ${SECRET}.${SECRET}.${SECRET}`,
  ])("knows %j by its shape", (token) => {
    expect(maskCredentials(`using ${token} now`)).toBe("using [masked] now");
  });

  it("masks a bearer token and a private key", () => {
    expect(maskCredentials(`Bearer ${LONG}`)).toBe("Bearer [masked]");
    expect(maskCredentials(`-----BEGIN RSA PRIVATE KEY-----\n${SECRET}\n-----END RSA PRIVATE KEY-----`)).toBe(
      "-----BEGIN RSA PRIVATE KEY-----[masked]-----END RSA PRIVATE KEY-----",
    );
  });

  it.each([
    "token: string;",
    "Unexpected token (5:19)",
    "test_password_is_required PASSED",
    "login --password --force",
    "run -u 1000:1000 -p 8080:80 web",
    "https://example.com:8443/path",
    "npm_config_prefer_offline_always",
  ])("leaves %j", (text) => {
    expect(maskCredentials(text)).toBe(text);
  });
});

describe("maskLines", () => {
  const [begin, end] = ["-----BEGIN PRIVATE KEY-----", "-----END PRIVATE KEY-----"];

  it("keeps a private key's lines in their places", () => {
    const masked = maskLines(["before", begin, LONG, "Zg==", end, "after"]);
    expect(masked.slice(2)).toEqual(["[masked]", "[masked]", end, "after"]);
    expect(masked[0]).toBe("before");
  });

  it("masks a key of which the lines hold only the start or the end", () => {
    expect(maskLines([LONG, end, "after"])).toEqual(["[masked]", end, "after"]);
    expect(maskLines([begin, LONG]).at(-1)).toBe("[masked]");
  });
});

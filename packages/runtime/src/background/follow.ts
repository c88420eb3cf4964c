import { openPith } from "../index.js";
import { follow } from "../run/follow.js";

await follow(openPith);

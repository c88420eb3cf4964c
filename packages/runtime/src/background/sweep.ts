import { sweep } from "@pith/store";
import { openPith } from "../index.js";

sweep(openPith().store);

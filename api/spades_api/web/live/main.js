import { followPage } from "./follow.js";

followPage();

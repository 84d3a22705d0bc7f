import { offerFinding } from "./find_team.js";
import { followPage } from "./follow.js";

followPage({ addition: offerFinding });

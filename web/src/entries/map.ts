// The live map and the selector lens, on the lab page.
import "../../styles/map/panel.css";
import "../../styles/map/tree.css";
import "../../styles/map/chip.css";
import { Panel } from "../map/panel";

// An exam may leave the map out.
const element = document.getElementById("map");
if (element) new Panel(element);

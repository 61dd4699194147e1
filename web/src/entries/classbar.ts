// The class's corner of the lab page.
import "../../styles/classes/bar.css";
import { enhanceApiForms } from "../classes/forms";

enhanceApiForms();

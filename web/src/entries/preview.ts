// The look of authors' pages, and the reloading of a preview that follows a folder.
import "../../styles/authoring.css";

let leaving = false;

function follow(): void {
  const form = document.querySelector<HTMLFormElement>("form[data-follow]");
  if (!form || leaving) return;
  leaving = true;
  form.submit();
}

document.addEventListener("morphed", follow);
follow();

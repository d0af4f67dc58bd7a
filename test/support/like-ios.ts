/** Run on a page, this takes away pointer lock, which iOS lacks. */
export function likeIos() {
  delete Document.prototype.pointerLockElement;
  delete Document.prototype.exitPointerLock;
  delete Element.prototype.requestPointerLock;
}

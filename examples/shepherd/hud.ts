// What is written over the game is plain HTML, in index.html.

export function show(id: 'flock' | 'flames' | 'message', text: string): void {
  const element = document.getElementById(id)!;
  if (element.textContent !== text) element.textContent = text;
}

export function showHelp(isShown: boolean): void {
  document.getElementById('help')!.hidden = !isShown;
}

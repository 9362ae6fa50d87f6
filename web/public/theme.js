// Runs before the first paint, so that a dark page never flashes light. It is a file of its own
// because the content policy forbids inline scripts. features/theme takes over from here.
{
  let theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    const stored = localStorage.getItem('theme');
    if (stored === 'dark' || stored === 'light') theme = stored;
  } catch {
    // Storage is switched off: the system's choice stands.
  }
  document.documentElement.classList.add(theme);
}

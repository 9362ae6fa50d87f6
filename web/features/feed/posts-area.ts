export const POSTS_AREA_ID = 'posts';

/** Where the sections stand beside the posts rather than above them. */
const WIDE_PX = 1024;
const SETTLE_MS = 100;

function scrollToPosts(): void {
  document.getElementById(POSTS_AREA_ID)?.scrollIntoView();
}

/** Scrolls up to the start of the posts if the reader is past it, and never down. */
export function returnToPosts(): void {
  if ((document.getElementById(POSTS_AREA_ID)?.getBoundingClientRect().top ?? 0) < 0) {
    scrollToPosts();
  }
}

export function revealChosenSection(): void {
  if (window.innerWidth < WIDE_PX) setTimeout(scrollToPosts, SETTLE_MS);
  else returnToPosts();
}

import type { Result } from 'axe-core';

export const VIEWPORTS = { phone: [375, 740], desktop: [1440, 900] } as const;
type Viewport = keyof typeof VIEWPORTS;

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

function failOn(theme: string, violations: Result[]) {
  const lines = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
  );
  throw new Error(`Not accessible in the ${theme} theme:\n\n${lines.join('\n\n')}`);
}

/** Colours that are still fading would be measured halfway. */
function finishAnimations(document: Document) {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
}

function swapTheme(document: Document) {
  document.documentElement.classList.toggle('dark');
  document.documentElement.classList.toggle('light');
}

export const screensCommands = {
  useViewport(name: Viewport) {
    const [width, height] = VIEWPORTS[name];
    cy.viewport(width, height);
  },

  /** Before intercepting an asset: one that the browser has cached is never asked for. */
  clearBrowserCache() {
    const command = 'Network.clearBrowserCache';
    cy.then(() => Cypress.automation('remote:debugger:protocol', { command }));
  },

  /** Checks the page as it is now, or one part of it, against WCAG 2.2 AA in both themes. */
  checkThemes(selector?: string) {
    cy.window({ log: false }).then((window) => {
      if (!('axe' in window)) cy.injectAxe({ axeCorePath: 'node_modules/axe-core/axe.min.js' });
    });
    Cypress._.times(2, () => {
      cy.document({ log: false }).then((document) => {
        finishAnimations(document);
        const theme = document.documentElement.classList.contains('dark') ? 'dark' : 'light';
        cy.checkA11y(selector, { runOnly: WCAG_22_AA }, (violations) => failOn(theme, violations));
      });
      cy.document({ log: false }).then(swapTheme);
    });
  },

  checkNoSidewaysScroll() {
    cy.document().should(({ documentElement: page }) => {
      expect(page.scrollWidth, 'page width').to.be.at.most(page.clientWidth);
    });
  },

  /** Both checks on a phone and on a desktop, where it leaves the viewport. */
  checkScreen(selector?: string) {
    for (const name of ['phone', 'desktop'] as const) {
      cy.useViewport(name);
      cy.checkNoSidewaysScroll();
      cy.checkThemes(selector);
    }
  },
};

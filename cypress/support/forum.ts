function control(body: object) {
  const request = { method: 'POST', url: Cypress.env('controlUrl'), body, timeout: 120_000 };
  return cy.request<string>({ ...request, log: false }).then((response) => response.body ?? '');
}

export const forumCommands = {
  /**
   * Restarts the server with these settings changed, such as `{ PRIVATE_FORUM: 'on' }`, unless it
   * already runs so. Yields what it has printed. `{}` gives the usual settings.
   */
  runForumWith: (settings: Record<string, string>) => control({ settings }),

  stopForum: () => control({}),
};

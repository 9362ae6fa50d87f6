interface Mail {
  subject: string;
  text: string;
  links: string[];
}

const TIMEOUT_MS = 30_000;

function mailpit(path: string) {
  return cy.request({ url: `${Cypress.env('mailpitUrl')}/api/v1/${path}`, log: false });
}

function awaitMail(to: string, subject: RegExp, deadline: number): Cypress.Chainable<Mail> {
  return mailpit(`search?query=${encodeURIComponent(`to:${to}`)}`).then(({ body }) => {
    const found = body.messages.find(({ Subject }) => subject.test(Subject));
    if (!found) {
      if (Date.now() > deadline) throw new Error(`No mail to ${to} matches ${subject}`);
      return awaitMail(to, subject, deadline);
    }
    return mailpit(`message/${found.ID}`).then(({ body: { Subject, Text } }) => {
      return { subject: Subject, text: Text, links: Text.match(/https?:\/\/[^\s<>]+/g) ?? [] };
    });
  });
}

export const mailCommands = {
  /** Waits for a mail to this address, and yields the newest whose subject matches. */
  readMail: (to: string, subject = /./) => awaitMail(to, subject, Date.now() + TIMEOUT_MS),
};

// The server enforces these; the web client asks the same questions to decide what to show.

interface Member {
  id: number;
  isAdmin: boolean;
}
type Reader = Member | null;

export function canModify(reader: Reader, record: { authorId: number }): boolean {
  return reader !== null && (reader.isAdmin || reader.id === record.authorId);
}

export function canPostIn(reader: Reader, section: { isAdminOnly: boolean }): boolean {
  return reader !== null && (reader.isAdmin || !section.isAdminOnly);
}

export function canReply(reader: Reader, post: { isLocked: boolean }): boolean {
  return reader !== null && !post.isLocked;
}

export function canChooseSolution(
  reader: Reader,
  post: { authorId: number; isQuestion: boolean },
): boolean {
  return post.isQuestion && reader?.id === post.authorId;
}

/** The studio's notice in that language, or a dialect of it; failing that, in English, or in any. */
export function noticeIn(maintenance: { notice: Record<string, string> } | undefined, language: string): string {
  const texts = Object.entries(maintenance?.notice ?? {});
  const find = (wanted: string) => texts.find(([tag]) => tag.toLowerCase().split("-")[0] === wanted);
  return (find(language) ?? find("en") ?? texts[0])?.[1] ?? "";
}

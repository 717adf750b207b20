/** In Turkish case, whatever the page's language, since most names are Turkish: "ilker" gives İ. */
export const initialOf = (name: string): string => [...name.trim()][0]?.toLocaleUpperCase("tr") ?? "";

// The build loads Markdown as text.
declare module "*.md" {
  const text: string;
  export default text;
}

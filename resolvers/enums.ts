type EnumValue<Name extends string> = Name extends `${infer Head}-${infer Tail}`
  ? `${Uppercase<Head>}_${EnumValue<Tail>}`
  : Uppercase<Name>;

/** `no-facts` in code is `NO_FACTS` in the schema. */
export function toEnum<Name extends string>(name: Name): EnumValue<Name> {
  return name.toUpperCase().replaceAll('-', '_') as EnumValue<Name>;
}

/** For enums whose values are single words. */
export function fromEnum<Value extends string>(value: Value): Lowercase<Value> {
  return value.toLowerCase() as Lowercase<Value>;
}

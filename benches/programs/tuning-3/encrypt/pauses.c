#include<stdio.h>
#include<string.h>
char str[300],enc[300],d;
int i,ch;
int main()
{
printf("******************************\n*        CIPHER  TOOL        *\n******************************\n");
printf("Enter a Phrase\n");
scanf("%299[^\n]",str);
printf("1.Caesar Cipher\n2.NOT Cipher\nEnter your choice\n");
scanf("%d",&ch);
printf("Debug Mode (Y/N)\n");
scanf(" %c",&d);
while((i=getchar())!='\n'&&i!=EOF);
printf("Press ENTER to encrypt\n");
getchar();
if(ch==1)
{
 for(i=0;i<strlen(str);i++)
 {
  if(str[i]=='z') enc[i]='a';
  else if(str[i]=='Z') enc[i]='A';
  else enc[i]=str[i]+1;
  if(d=='y'||d=='Y') printf("Old code %d New code %d\n",str[i],enc[i]);
 }
}
else
{
 for(i=0;i<strlen(str);i++)
 {
  enc[i]=~str[i];
  if(d=='y'||d=='Y') printf("Code was %d Code is now %d\n",str[i],enc[i]);
 }
}
printf("Original Phrase : %s\n",str);
printf("Encrypted Phrase : %s\n",enc);
printf("Press ENTER to exit\n");
getchar();
return 0;
}
